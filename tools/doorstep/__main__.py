"""Writes the STL files to the first folder given, and the guide's files to the second."""

import sys
from pathlib import Path

from tools.doorstep.openscad import BOARDS, photograph, render
from tools.doorstep.template import template

# How far the camera is tipped from straight down, and turned, in degrees.
VIEWS = {"exploded": (66, -25), "in-shell": (18, -8), "on-floor": (45, -15)}


def picture(path: Path, view: str) -> None:
    tip, turn = VIEWS[view]
    camera = (f"--camera=0,0,0,{tip},0,{turn},900", "--viewall", "--autocenter", "--projection=o")
    photograph(path, *camera, show=view, pi="full")


def main(build: Path, docs: Path) -> None:
    build.mkdir(parents=True, exist_ok=True)
    for board in BOARDS:
        for part in ("shell", "floor"):
            render(build / f"doorstep-{board}-{part}.stl", show=part, pi=board)
    for view in VIEWS:
        picture(docs / f"doorstep-{view}.png", view)
    (docs / "doorstep-template.pdf").write_bytes(template())


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
