"""Making a card's picture fit to keep. Only adding to a deck loads this.

Every picture becomes a small JPEG. So a photo loses the place where it was taken, and an SVG can
run no script and fetch nothing, wherever the deck goes next.
"""

import io
import re
from contextlib import suppress
from typing import IO

from PIL import ExifTags, Image, ImageCms, ImageOps
from PIL.JpegImagePlugin import JpegImageFile

from firmware.errors import Refused, reading

# In pixels. A card's picture is 54 mm wide, so this is 375 to the inch.
SIDE = 800
# Each is as many as a Pi Zero has the memory for. A JPEG can be read at an eighth of its size.
MOST_MEGAPIXELS = {"JPEG": 250, "PNG": 35, "GIF": 35, "HEIF": 25, "AVIF": 12.5, "WEBP": 9}
# A progressive JPEG must be held whole, at two bytes for each sample of each colour.
MOST_PROGRESSIVE_SAMPLES = 73e6
# A large picture is shrunk to this many rows at a time, so that it is never copied whole.
ROWS = 8
# What the decoders raise over damaged bytes.
BAD_PICTURE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError)
# The limits above take the place of Pillow's own, which is below a new phone's photo.
Image.MAX_IMAGE_PIXELS = None


def as_a_picture(file: IO[bytes], called: str) -> bytes:
    with reading(called, "deck-bad-picture", BAD_PICTURE):
        picture = _on_paper(shrunk(file, called)).convert("RGB")
    picture.save(jpeg := io.BytesIO(), "JPEG", quality=88)
    return jpeg.getvalue()


def shrunk(file: IO[bytes], called: str) -> Image.Image:
    """The picture the right way up, in a screen's colours, and with its transparency."""
    start = file.read(1024)
    file.seek(0)
    if re.match(rb"(\xef\xbb\xbf)?\s*<", start):
        from firmware.therapy.own_decks.svg import drawn

        return drawn(file, called, SIDE, shrunk)
    with _opened(file, start) as image:
        if image.width * image.height > (most := _most_megapixels(image)) * 1e6:
            kind = "progressive JPEG" if image.info.get("progressive") else image.format
            raise Refused("deck-many-pixels", word=called, most=most, kind=kind)
        image.draft(None, (SIDE, SIDE))
        small = _in_strips(image)
        # A damaged note of how the phone was held is no reason to refuse the photo.
        with suppress(SyntaxError, TypeError, ValueError):
            held = image.getexif().get(ExifTags.Base.Orientation, 1)
            small.getexif()[ExifTags.Base.Orientation] = held
            ImageOps.exif_transpose(small, in_place=True)
        return _in_srgb(small, image.info.get("icc_profile"))


def _opened(file: IO[bytes], start: bytes) -> Image.Image:
    formats = [name for name in MOST_MEGAPIXELS if name != "HEIF"]
    if start[4:8] == b"ftyp":
        import pillow_heif

        # Each further thread would hold tiles of its own.
        pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, decode_threads=1)
        formats.append("HEIF")
    return Image.open(file, formats=formats)


def _most_megapixels(image: Image.Image) -> float:
    if not isinstance(image, JpegImageFile):
        return MOST_MEGAPIXELS[image.format or ""]
    if not image.info.get("progressive"):
        return MOST_MEGAPIXELS["JPEG"]
    samples = [across * down for _, across, down, _ in image.layer]
    return int(MOST_PROGRESSIVE_SAMPLES / 1e6 * max(samples) / sum(samples))


def _in_strips(image: Image.Image) -> Image.Image:
    mode = "RGBA" if image.has_transparency_data else image.mode
    mode = "L" if mode.startswith("I") else mode if mode in ("RGBA", "CMYK", "L") else "RGB"
    image.load()
    factor = max(1, max(image.size) // SIDE)
    small = Image.new(mode, (-(-image.width // factor), -(-image.height // factor)))
    for top in range(0, image.height, factor * ROWS):
        strip = image.crop((0, top, image.width, min(top + factor * ROWS, image.height)))
        if strip.mode.startswith("I"):
            strip = strip.convert("I").point(lambda grey: grey / 256)
        small.paste(strip.convert(mode).reduce(factor), (0, top // factor))
    small.thumbnail((SIDE, SIDE), Image.Resampling.LANCZOS)
    return small


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """An iPhone's colours are wider than a screen's, and would look washed out as they stand."""
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    # A browser shows a picture whose profile is damaged as though it had none.
    with suppress(ImageCms.PyCMSError, OSError):
        if profile:
            own = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, own, srgb, outputMode=mode) or image
    return image.convert(mode)


def _on_paper(image: Image.Image) -> Image.Image:
    if image.mode != "RGBA":
        return image
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
