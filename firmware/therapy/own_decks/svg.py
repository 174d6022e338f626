"""Drawing an SVG as a browser would, or saying why that cannot be done.

The renderer passes over what it does not know, so each such thing is put in words that it does
know, or else refused.
"""

import io
import re
from base64 import b64encode
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO
from urllib.request import DataHandler, Request
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import resvg_py
from PIL import Image

from firmware.errors import Refused
from firmware.printing.font import FAMILY, font_in, words_it_lacks

LARGEST, MOST_SHAPES = 5_000_000, 50_000
# One argument of a CSS function, which may have brackets of its own, as in rgb(1, 2, 3).
_ARGUMENT = r"((?:[^(),]|\([^()]*\))*)"
_FOR_A_LIGHT_THEME = re.compile(rf"light-dark\({_ARGUMENT},{_ARGUMENT}\)")
_VARIABLE = re.compile(rf"var\(\s*(--[\w-]+)\s*(?:,{_ARGUMENT})?\)")
_DEFINITION = re.compile(r"(--[\w-]+)\s*:\s*([^;}]+)")
DEEPEST = 5

Shrink = Callable[[IO[bytes], str], Image.Image]


def drawn(file: IO[bytes], called: str, side: int, shrunk: Shrink) -> Image.Image:
    """`shrunk` reads any picture that is embedded in it."""
    if len(svg := file.read(LARGEST + 1)) > LARGEST:
        raise Refused("deck-large-file", word=called, most=LARGEST // 10**6)
    root = ElementTree.fromstring(svg.lstrip())
    if sum(1 for _ in root.iter()) > MOST_SHAPES:
        raise Refused("deck-svg-shapes", word=called, most=MOST_SHAPES)
    _check_the_text(root, called)
    _plain_colours(root, called)
    for image in (element for element in root.iter() if _tag(element) in ("image", "feImage")):
        for name in (name for name in image.attrib if name.endswith("href")):
            image.set(name, _embedded(image.attrib[name].strip(), called, shrunk))
    with TemporaryDirectory() as work:
        png = resvg_py.svg_to_bytes(
            ElementTree.tostring(root, encoding="unicode"),
            width=side,
            height=side,
            dpi=96,
            skip_system_fonts=True,
            font_files=[str(font_in(Path(work), bold=bold)) for bold in (False, True)],
            font_family=FAMILY,
            serif_family=FAMILY,
            sans_serif_family=FAMILY,
            monospace_family=FAMILY,
            cursive_family=FAMILY,
            fantasy_family=FAMILY,
        )
    if not (picture := Image.open(io.BytesIO(png)).convert("RGBA")).getbbox():
        raise Refused("deck-svg-blank", word=called)
    return picture


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _check_the_text(root: Element, called: str) -> None:
    for parent in root.iter():
        # draw.io gives plain text as a second choice, which the renderer takes.
        choices = parent if _tag(parent) == "switch" else ()
        has_a_second = any(_tag(choice) in ("text", "image") for choice in choices)
        for element in parent:
            kind = _tag(element)
            flows = kind == "flowRoot" or (kind == "foreignObject" and not has_a_second)
            words = " ".join(element.itertext()) if flows or kind == "text" else ""
            if flows and words.strip():
                raise Refused("deck-svg-flowed-text", word=called)
            if lacking := words_it_lacks(words):
                raise Refused("deck-svg-letters", word=called, letters=lacking[0][:40])


def _plain_colours(root: Element, called: str) -> None:
    """The renderer would draw a colour that depends on a theme or a variable as black."""
    sheets = [element for element in root.iter() if _tag(element) == "style"]
    styles = [*(sheet.text or "" for sheet in sheets), *(e.get("style", "") for e in root.iter())]
    defined: dict[str, set[str]] = {}
    for name, value in _DEFINITION.findall(";".join(styles)):
        defined.setdefault(name, set()).add(value.strip())

    def value_of(found: re.Match[str]) -> str:
        if len(values := defined.get(found[1]) or {found[2]}) > 1 or None in values:
            raise Refused("deck-svg-colours", word=called)
        return next(iter(values))

    def plain(text: str) -> str:
        for _ in range(DEEPEST):
            text = _VARIABLE.sub(value_of, _FOR_A_LIGHT_THEME.sub(r"\1", text))
            if len(text) > LARGEST:
                break
            if "var(" not in text and "light-dark(" not in text:
                return text
        raise Refused("deck-svg-colours", word=called)

    for sheet in sheets:
        sheet.text = plain(sheet.text or "")
    for element in root.iter():
        for name in element.attrib.keys() & {"style", "fill", "stroke", "stop-color", "color"}:
            element.set(name, plain(element.attrib[name]))


def _embedded(link: str, called: str, shrunk: Shrink) -> str:
    """Photoshop gives a PNG a type that nothing knows, so the picture is read whatever it says."""
    if link.startswith("#"):
        return link
    if not link.startswith("data:"):
        # The renderer would read any file of the barn's that a picture names.
        raise Refused("deck-linked-picture", word=called)
    data = DataHandler().data_open(Request(link.replace("#", "%23"))).read()
    shrunk(io.BytesIO(data), called).save(png := io.BytesIO(), "PNG", compress_level=1)
    return f"data:image/png;base64,{b64encode(png.getvalue()).decode()}"
