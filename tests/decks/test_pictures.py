"""Pictures as phones and drawing programs save them."""

import io
from base64 import b64encode

import pillow_heif
import pytest
from PIL import Image, ImageCms

from firmware.errors import Refused
from firmware.therapy.own_decks.pictures import as_a_picture
from tests.decks import own

GREEN = (0, 160, 0)
BOX = '<rect width="4" height="3" {}/>'


def kept(data):
    return Image.open(io.BytesIO(as_a_picture(io.BytesIO(data), "the picture")))


def svg(art):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {spaces} viewBox="0 0 4 3">{art}</svg>'.encode()


def saved(image, kind, **how):
    image.save(file := io.BytesIO(), kind, **how)
    return file.getvalue()


def embedded(kind):
    data = b64encode(saved(Image.new("RGB", (4, 3), GREEN), "PNG")).decode()
    return f'<image width="4" height="3" xlink:href="data:{kind};base64,{data}"/>'


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "HEIF", "WEBP", "AVIF"])
def test_a_photo_from_a_phone_on_its_side_is_kept_upright(kind):
    pillow_heif.register_heif_opener()
    exif = Image.Exif()
    exif[0x0112] = 6
    picture = kept(own.photo((160, 120), kind, exif=exif.tobytes()))
    assert picture.size == (120, 160)
    assert picture.getpixel((60, 20)) == pytest.approx((255, 0, 0), abs=12)


@pytest.mark.parametrize("kind", ["PNG", "GIF", "WEBP"])
def test_what_is_clear_becomes_paper(kind):
    image = Image.new("RGBA", (64, 64))
    image.paste((*GREEN, 255), (0, 0, 32, 64))
    picture = kept(saved(image, kind))
    assert picture.getpixel((8, 8)) == pytest.approx(GREEN, abs=8)
    assert picture.getpixel((56, 8)) == pytest.approx((255, 255, 255), abs=3)


def test_a_colour_profile_is_obeyed():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    # In this profile the first number is green, and the second is red.
    swapped = srgb.replace(b"rXYZ", b"....").replace(b"gXYZ", b"rXYZ").replace(b"....", b"gXYZ")
    picture = kept(saved(Image.new("RGB", (8, 8), (160, 0, 0)), "JPEG", icc_profile=swapped))
    assert picture.getpixel((4, 4)) == pytest.approx(GREEN, abs=6)


@pytest.mark.parametrize(
    "art",
    [
        BOX.format('style="fill: light-dark(rgb(0, 160, 0), rgb(9, 9, 9))"'),
        BOX.format('style="fill: var(--leaf, #00a000)"'),
        "<style>svg { --leaf: #00a000 }</style>" + BOX.format('fill="var(--leaf)"'),
        embedded("img/png"),
        BOX.format('fill="#00a000"')
        + "<switch><foreignObject>Go</foreignObject><text font-size='0.1'>Go</text></switch>",
    ],
    ids=["draw.io's theme", "a fallback", "a variable", "Photoshop's PNG", "draw.io's text"],
)
def test_a_drawing_has_the_colours_that_a_browser_shows(art):
    assert kept(svg(art)).getpixel((400, 300)) == pytest.approx(GREEN, abs=4)


@pytest.mark.parametrize(
    ("art", "why"),
    [
        (BOX.format("") + "<flowRoot><flowPara>Go</flowPara></flowRoot>", "flowed-text"),
        (BOX.format("") + "<foreignObject>Go</foreignObject>", "flowed-text"),
        (BOX.format('fill="var(--nowhere)"'), "colours"),
        (BOX.format("") + "<text>跑步</text>", "letters"),
        ("", "blank"),
        ("<g/>" * 50_000, "shapes"),
    ],
    ids=range(6),
)
def test_a_drawing_that_would_come_out_wrong_is_refused(art, why):
    with pytest.raises(Refused, match=f"deck-svg-{why}"):
        kept(svg(art))


@pytest.mark.parametrize(
    ("kind", "side", "how"),
    [("PNG", 6000, {}), ("GIF", 6000, {}), ("JPEG", 8600, {"progressive": True})],
)
def test_too_many_pixels_are_refused_from_the_header_alone(kind, side, how):
    with pytest.raises(Refused, match="many-pixels"):
        kept(saved(Image.new("L", (side, side)), kind, **how)[:2000])
