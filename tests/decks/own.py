"""A therapist's own deck, as it lies on her computer."""

import io
import math
import wave
from array import array
from functools import cache

from PIL import Image

CARDS = """subject,target,picture,sentence,sound,copies,object,check
girl,running,girl-running.jpg,The girl is running.,girl-running.wav,2,,
girl,eating,girl-eating.png,"Look, the girl is eating.",,,,
Zoé,running,zoé-running.jpg,Zoé is running.,,,,
Zoé,eating,zoé-eating.jpg,Zoé is eating a pear.,,,pear,
Zoé,eating,bun.jpg,Zoé is eating a bun.,,,bun,yes
Zoé,running,beach.jpg,Zoé is running on the beach.,,,beach,yes
"""
PIECES = [
    *("verbs girl running", "verbs girl running 2", "verbs girl eating", "verbs zoé running"),
    *("verbs zoé eating pear", "verbs zoé eating bun", "verbs zoé running beach"),
]


def photo(size=(40, 30), kind="JPEG", **saving):
    """Its left half is red, and its right half blue."""
    image = Image.new("RGB", size, "blue")
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    image.save(file := io.BytesIO(), kind, **saving)
    return file.getvalue()


def sideways_photo(size=(40, 30)):
    """Seen the right way up, its top is red. It also says where it was taken."""
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "12 Secret Street"
    return photo(size, exif=exif)


@cache
def memo(seconds=0.5, rate=44_100):
    """A hum, with a second of silence on each side."""
    hum = [round(9000 * math.sin(n * 2000 / rate)) for n in range(round(seconds * rate))]
    with wave.open(file := io.BytesIO(), "wb") as wav:
        wav.setparams((1, 2, rate, 0, "NONE", ""))
        wav.writeframes(array("h", [0] * rate + hum + [0] * rate).tobytes())
    return file.getvalue()


def make(folder, cards=CARDS):
    folder.mkdir(parents=True, exist_ok=True)
    for name in ("girl-running", "zoé-running", "zoé-eating", "bun", "beach"):
        (folder / f"{name}.jpg").write_bytes(photo())
    (folder / "girl-eating.png").write_bytes(photo(kind="PNG"))
    (folder / "girl-running.wav").write_bytes(memo())
    (folder / "cards.csv").write_bytes(cards if isinstance(cards, bytes) else cards.encode())
    return folder
