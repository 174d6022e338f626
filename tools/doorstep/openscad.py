"""Running OpenSCAD on the model."""

import json
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image, ImageChops

FOLDER = Path(__file__).parent
MODEL = FOLDER / "doorstep.scad"
# Only a model that places its own camera can widen its angle, and OpenSCAD always remarks on it.
OWN_CAMERA = "WARNING: Viewall and autocenter disabled in favor of $vp*"
BOARDS = {"zero": "Zero 2 W", "full": "Pi 3, 4 or 5"}


def render(output: Path, *options: str, source: Path = MODEL, **values: object) -> None:
    """`values` replace the model's own. A warning, such as for a misspelt name, is a failure."""
    defines = [f"-D{name}={json.dumps(value)}" for name, value in values.items()]
    command = ["openscad", "-o", str(output), *options, *defines, str(source)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    said = done.stderr.replace(OWN_CAMERA, "")
    if done.returncode or "WARNING" in said or "ERROR" in said:
        raise RuntimeError(f"OpenSCAD could not make {output.name}:\n{done.stderr}")


def photograph(path: Path, *camera: str, source: Path = MODEL, **values: object) -> None:
    render(path, *camera, "--imgsize=2000,2000", "--colorscheme=Tomorrow", source=source, **values)
    # OpenSCAD does not smooth edges, so the picture is drawn large and then shrunk.
    image = Image.open(path).convert("RGB")
    background = Image.new("RGB", image.size, image.getpixel((0, 0)))
    left, top, right, bottom = ImageChops.difference(image, background).getbbox() or (0, 0, 0, 0)
    image = image.crop((left - 20, top - 20, right + 20, bottom + 20))
    # OpenSCAD's shadows are nearly black.
    image = image.point(lambda level: round(255 * (level / 255) ** 0.65))
    image.thumbnail((640, 640), Image.Resampling.LANCZOS)
    image.quantize(128, Image.Quantize.FASTOCTREE).save(path, optimize=True)


def echoed(source: Path, **values: object) -> Any:
    """The one list that `source` echoes."""
    with TemporaryDirectory() as folder:
        output = Path(folder, "list.echo")
        render(output, source=source, **values)
        return json.loads(output.read_text(encoding="utf-8").removeprefix("ECHO: "))
