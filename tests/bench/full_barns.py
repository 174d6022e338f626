"""Files and data folders that are as large as the barn allows."""

import os
from contextlib import closing
from datetime import UTC, datetime, timedelta
from random import Random

import av
import numpy as np
import pillow_heif
from PIL import Image

from firmware.assembly.installed import installed
from firmware.decks.card_list import Card, write_cards
from firmware.messages.memory import Dated, Preferences, Tagged
from firmware.messages.practice import Child, Joined, Mark, PracticeTry, Stamp
from firmware.simulator.pi import virtual_uid
from firmware.store.opening import open_database
from firmware.web.open_pages import digest_of
from tests.barn import Barn
from tests.decks import own

CHILDREN = [f"Child_{number}" for number in range(20)]
KEY = "a-paired-phone"


def grain(size, mode="RGB", coarse=4):
    """It packs about as badly as a real photo."""
    small = size[0] // coarse, size[1] // coarse
    return Image.frombytes(mode, small, os.urandom(small[0] * small[1] * len(mode))).resize(size)


def sound(path, seconds, codec):
    with av.open(path, "w") as file:
        stream = file.add_stream(codec, 44_100, layout="stereo")
        wave = np.sin(np.arange(44_100) / 9, dtype=np.float32) / 4
        for _ in range(seconds):
            frame = av.AudioFrame.from_ndarray(np.stack([wave, wave]), "fltp", "stereo")
            frame.sample_rate = 44_100
            file.mux(stream.encode(frame))
        file.mux(stream.encode(None))


def drawing(path):
    random, style = Random(1), 'fill="#c33" stroke="#333" stroke-width=".01" opacity=".9"'
    dots = (
        f'<circle cx="{random.random():.4f}" cy="{random.random():.4f}" r=".01" {style}/>'
        for _ in range(49_000)
    )
    path.write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">{"".join(dots)}</svg>'
    )


def heic(path):
    """An iPhone keeps its photo in tiles."""
    pillow_heif.from_pillow(grain((5712, 4284), coarse=16)).save(path, quality=50, tile_size=512)


# By what each is: its file's name, and how to make it.
LARGEST = {
    "250-megapixel JPEG": ("a.jpg", lambda p: grain((18_240, 13_680), coarse=48).save(p)),
    "48-megapixel progressive JPEG": (
        "a.jpg",
        lambda p: grain((8000, 6000), coarse=16).save(p, progressive=True),
    ),
    "35-megapixel PNG, with transparency": (
        "a.png",
        lambda p: grain((7000, 5000), "RGBA", coarse=250).save(p),
    ),
    "35-megapixel GIF": ("a.gif", lambda p: grain((7000, 5000), "L", 16).save(p, transparency=0)),
    "24-megapixel HEIC": ("a.heic", heic),
    "12.5-megapixel AVIF": ("a.avif", lambda p: grain((4080, 3060), "RGBA", 16).save(p, speed=10)),
    "9-megapixel WebP": ("a.webp", lambda p: grain((3000, 3000), "RGBA", 16).save(p, method=0)),
    "5 MB SVG, of 49,000 shapes": ("a.svg", drawing),
    "15-second m4a": ("a.m4a", lambda p: sound(p, 15, "aac")),
    "45-minute MP3, which is refused": ("a.mp3", lambda p: sound(p, 45 * 60, "mp3")),
}


def deck_with(folder, file, make):
    """Both cards use the file, and the second shows whether the first was let go of."""
    folder.mkdir(parents=True)
    make(folder / file)
    (folder / "small.jpg").write_bytes(own.photo())
    (folder / "small.wav").write_bytes(own.memo())
    picture, memo = ("small.jpg", file) if file.endswith(("m4a", "mp3")) else (file, "small.wav")
    rows = "".join(f"{who},on,{picture},It is on.,{memo}\n" for who in ("girl", "boy"))
    (folder / "cards.csv").write_text(f"subject,target,picture,sentence,sound\n{rows}")


def phone_photos(folder, count):
    folder.mkdir(parents=True)
    grain((4032, 3024)).save(folder / "0.jpg", quality=85)
    sound(folder / "memo.m4a", 3, "aac")
    rows = [f"{n % 6},word {n // 6},{n}.jpg,Sentence {n}.,memo.m4a\n" for n in range(count)]
    (folder / "cards.csv").write_text("subject,target,picture,sentence,sound\n" + "".join(rows))
    for number in range(1, count):
        os.link(folder / "0.jpg", folder / f"{number}.jpg")


def barn(data, decks=1, cards=12, side=40, memo_bytes=4000, tries=100):
    """Every card has a photo and a memo of its own, and a sticker."""
    for deck in range(decks):
        (folder := data / "decks" / f"deck{deck}").mkdir(parents=True)
        rows = [
            Card(f"who{n % 6}", f"word {deck} {n // 6}", f"{n}.jpg", f"It is {n}.", f"{n}.wav")
            for n in range(cards)
        ]
        for card in rows:
            grain((side, side), coarse=2).save(folder / card.picture, quality=88)
            (folder / card.sound).write_bytes(own.memo(0)[:44] + os.urandom(memo_bytes))
        (folder / "cards.csv").write_bytes(write_cards(rows))
    with closing(Barn(folder=data)) as playing:
        playing.do("start moo players=2; place red cow; place red pig")
    with closing(open_database(data, installed())) as database:
        database.save([Tagged(virtual_uid(p), p) for p in database.catalogue.taggable])
        database.save([Preferences(serves_page=True, phones=(digest_of(KEY),))])
        database.save([Joined(Child(name, ("on",)).with_an_id()) for name in CHILDREN])
        database.save(list(_tries(database.roster().children, tries)))


def _tries(children, count):
    card, start = installed().piece("cat on"), datetime(2022, 1, 3, 9, tzinfo=UTC)
    for practice in range(1, count // 20 + 1):
        when, child = start + timedelta(hours=8 * practice), children[practice % len(children)]
        yield Dated("practice", practice, when, sure=True)
        for step in range(20):
            made = "say", "prepositions", card, Mark(step % 3 > 0), False
            yield PracticeTry(practice, step, child, *made, when=Stamp(when, sure=True))
