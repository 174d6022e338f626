"""Making a card's picture and sound fit to keep. Only adding to a deck loads this.

Every picture becomes a small JPEG. So a photo loses the place where it was taken, and an SVG can
run no script and fetch nothing, wherever the deck goes next.
"""

import io
import re
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile
from xml.etree import ElementTree

import resvg_py
from PIL import Image, ImageOps

from firmware.errors import Refused
from firmware.files import font_file
from firmware.levelling import trimmed_and_levelled

# In pixels. A card's picture is 54 mm wide, so this is 375 to the inch.
SIDE = 800
# A JPEG can be read at an eighth of its size, but a PNG must fit into a Pi's memory whole.
MOST_PIXELS = {"PNG": 50_000_000, "JPEG": 250_000_000}
LARGEST_SVG = 5_000_000
# The limits above take the place of Pillow's own, which is below a new phone's photo.
Image.MAX_IMAGE_PIXELS = None


def as_a_picture(data: bytes, called: str) -> bytes:
    try:
        is_svg = re.match(rb"(\xef\xbb\xbf)?\s*<", data)
        file = io.BytesIO(_drawn(data, called) if is_svg else data)
        with Image.open(file, formats=list(MOST_PIXELS)) as image:
            if image.width * image.height > (most := MOST_PIXELS.get(image.format or "", 250e6)):
                raise Refused("deck-many-pixels", word=called, most=int(most // 1e6))
            return _as_jpeg(image)
    except Refused:
        raise
    except (OSError, ValueError, SyntaxError, RecursionError) as error:
        raise Refused("deck-bad-picture", word=called) from error


def _as_jpeg(image: Image.Image) -> bytes:
    image.draft(None, (SIDE, SIDE))
    # A damaged note of how the phone was held is no reason to refuse the photo.
    with suppress(SyntaxError, TypeError, ValueError):
        ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):
        image = image.convert("I").point(lambda grey: grey / 256).convert("L")
    small = image.convert("RGBA")
    small.thumbnail((SIDE, SIDE))
    on_paper = Image.alpha_composite(Image.new("RGBA", small.size, "white"), small)
    on_paper.convert("RGB").save(jpeg := io.BytesIO(), "JPEG", quality=88)
    return jpeg.getvalue()


def _drawn(svg: bytes, called: str) -> bytes:
    if len(svg) > LARGEST_SVG:
        raise Refused("deck-large-file", word=called, most=LARGEST_SVG // 10**6)
    root = ElementTree.fromstring(svg.lstrip())
    for element in root.iter():
        for name, value in element.attrib.items():
            # The renderer would read any file of the barn's that a picture names.
            is_inside = value.strip().startswith(("#", "data:"))
            if name.endswith("href") and not is_inside and element.tag.lower().endswith("image"):
                raise Refused("deck-linked-picture", word=called)
    font = "FreeSans"
    return resvg_py.svg_to_bytes(
        ElementTree.tostring(root, encoding="unicode"),
        width=SIDE,
        height=SIDE,
        dpi=96,
        font_files=[str(font_file())],
        font_family=font,
        serif_family=font,
        sans_serif_family=font,
    )


def as_a_sound(data: bytes, called: str) -> bytes:
    """A WAV that is trimmed and levelled like any other recording."""
    from hardware.mixer import decode

    with NamedTemporaryFile() as file:
        Path(file.name).write_bytes(data)
        if not (sound := decode(Path(file.name))):
            raise Refused("deck-bad-sound", word=called)
    return trimmed_and_levelled(sound[0])
