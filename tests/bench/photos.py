"""What a deck of 200 phone photos costs the barn: `python -m tests.bench.photos`."""

import os
import resource
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from PIL import Image

from firmware.messages.memory import Tagged
from firmware.simulator.pi import virtual_uid
from firmware.stock import installed
from firmware.store.opening import open_database
from tests.decks import own
from tests.real.process import RunningBarn, tag_everything

CARDS, SPOKEN = 200, 70


def make(folder):
    """Each photo has 12 megapixels of grain, which packs as badly as a real one."""
    folder.mkdir()
    grain = Image.frombytes("RGB", (1008, 756), os.urandom(1008 * 756 * 3)).resize((4032, 3024))
    grain.save(folder / "0.jpg", quality=85)
    (folder / "memo.wav").write_bytes(own.memo(3))
    rows = [f"{n % 4},word {n // 4},{n}.jpg,Sentence {n}.,memo.wav\n" for n in range(CARDS)]
    (folder / "cards.csv").write_text("subject,target,picture,sentence,sound\n" + "".join(rows))
    for number in range(1, CARDS):
        os.link(folder / "0.jpg", folder / f"{number}.jpg")
    return folder


def start(home):
    began = time.monotonic()
    barn = RunningBarn(home, toml="[reader]\nstay = 0.02")
    return barn, barn.seen[0]["read_at"] - began


def measure(home, cards):
    times = []
    for _ in range(5):
        barn, seconds = start(home)
        times.append(seconds)
        barn.kill()
    barn, _ = start(home)
    for card in cards[:SPOKEN]:
        barn.order(f"enter {virtual_uid(card).hex()}")
        barn.expect(event="say", name=f"this-{card.face}".replace(" ", "-"))
        barn.order(f"leave {virtual_uid(card).hex()}")
    status = Path(f"/proc/{barn.process.pid}/status").read_text()
    barn.kill()
    peak = int(status.partition("VmHWM:")[2].split()[0]) / 1000
    return f"ready in {median(times):.2f} s, and {peak:.0f} MB at most"


def main():
    with tempfile.TemporaryDirectory() as name:
        tag_everything(data := (home := Path(name)) / "data")
        print("Without the deck:", measure(home, installed().game("places").box))
        photos, began = make(home / "photos"), time.monotonic()
        add = [sys.executable, "-m", "firmware", "decks", "add", photos, "--data-dir", data]
        subprocess.run(add, check=True, capture_output=True)
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1000
        kept = sum(path.stat().st_size for path in data.glob("decks/*/*")) / 1e6
        print(
            f"Adding it: {time.monotonic() - began:.0f} s and {peak:.0f} MB; it keeps {kept:.0f} MB"
        )
        cards = installed().with_decks_in(data).game("photos").box
        with closing(open_database(data, installed())) as database:
            database.save([Tagged(virtual_uid(card), card) for card in cards])
        print("With the deck:", measure(home, cards))


if __name__ == "__main__":
    main()
