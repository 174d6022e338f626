"""Latency, CPU, start-up and memory of the real `run` path, in real time. Linux only.

`python -m tests.bench.speed [PART ...]` runs only some of the parts that are listed at the end.
"""

import asyncio
import os
import re
import sys
import tempfile
import threading
import time
import wave
from contextlib import closing, contextmanager
from itertools import cycle, islice
from multiprocessing import Process
from pathlib import Path
from random import Random
from statistics import median, quantiles

import aiohttp

from engine.games import MOO
from firmware.assembly.installed import installed
from firmware.messages.effects import Sound
from firmware.messages.memory import Preferences, Talk
from firmware.simulator.barn import VirtualBarn
from firmware.simulator.listening_children import ListeningChildren
from firmware.store.opening import open_database
from firmware.web.open_pages import digest_of
from hardware.mixer import RATE
from hardware.reader.poller import ReaderSettings
from tests.bench.peers import PEERS
from tests.bench.real_libraries import alsa, lgpio, silent_mixer
from tests.real.process import RunningBarn, tag_everything, uid_of
from tests.web.servers import fetch

SAMPLES = 200
PROBE = ("-m", "tests.bench.probe")
LOOPBACK = '[web]\nlisten = "127.0.0.1"\nport = 0'
ANIMALS = [piece for piece in MOO.pieces if not piece.wild]

random = Random(1)


@contextmanager
def running(prepare=lambda folder: None, toml="", **options):
    with tempfile.TemporaryDirectory() as home:
        tag_everything(Path(home, "data"), turns_called=False)
        prepare(Path(home, "data"))
        barn = RunningBarn(Path(home), f"{LOOPBACK}\n{toml}", **{"command": PROBE} | options)
        try:
            yield barn
        finally:
            barn.kill()


def report(what, figure):
    print(f"{what:<66}{figure}", flush=True)


def preferring(**preferences):
    def prepare(folder):
        with closing(open_database(folder, installed())) as database:
            database.save([Preferences(**preferences)])

    return prepare


WITH_THE_PAGE = preferring(serves_page=True, phones=(digest_of("key"),))


def spread(seconds):
    high = quantiles(seconds, n=20, method="inclusive")[-1]
    return f"median {1e3 * median(seconds):.1f} ms, 95% {1e3 * high:.1f} ms"


def cpu_share(barn, seconds):
    def used():
        threads = Path(f"/proc/{barn.process.pid}/task").glob("*/schedstat")
        return sum(int(path.read_text().split()[0]) for path in threads) / 1e9

    before = used()
    time.sleep(seconds)
    return f"{100 * (used() - before) / seconds:.1f}% of a core"


def latency(barn, order, sound, *, to_the_card=False):
    start = time.monotonic()
    barn.order(order)
    while (at := barn.expect(event="mixed", name=sound)["at"]) < start:
        pass
    if to_the_card:
        # The two lines come from different threads, and so in either order.
        mixed_at = at
        while not (later := [e["at"] for e in from_the_card(barn, "sound") if e["at"] > mixed_at]):
            barn.expect(event="card")
        at = later[0]
    return at - start


def from_the_card(barn, name):
    return [event for event in barn.seen if (event["event"], event.get("name")) == ("card", name)]


@contextmanager
def counting_underruns(barn, label):
    """A virtual machine's host stalls every program now and then, which the control shows."""
    began = time.monotonic()
    with silent_mixer() as control:
        yield
        barn.catch_up()
        counts = f"{len(from_the_card(barn, 'underrun'))}, and {control()} for pygame alone"
    report(f"Underruns{label}", f"{counts}, in {time.monotonic() - began:.0f} s")


def start_a_game(barn):
    barn.press(until="cow")
    barn.expect(phase="setup")
    barn.play("red cow")


def tags_in_play(barn, **how_far):
    """Each figure lands beside the last, which then goes. It is played or refused."""
    last = ["red cow"] * 3
    for _ in range(SAMPLES):
        time.sleep(random.uniform(0.3, 0.4))
        piece = random.choice([p for p in ANIMALS if str(p) not in last[-3:]])
        yield latency(barn, f"enter {uid_of(str(piece))}", piece.kind, **how_far)
        time.sleep(0.1)
        barn.order(f"leave {uid_of(last[-1])}")
        last.append(str(piece))


def presses(barn):
    for _ in range(SAMPLES):
        time.sleep(random.uniform(0.1, 0.2))
        yield latency(barn, "down", "cow")
        time.sleep(0.06)
        barn.order("up")


def measure_play(barn, label):
    start_a_game(barn)
    with counting_underruns(barn, label):
        report(f"Tag to mixer{label}", spread(list(tags_in_play(barn))))
        report(f"Button to mixer{label}", spread(list(presses(barn))))


def peers():
    for name in PEERS:
        for speed in (1_000_000, ReaderSettings().spi_speed):
            with running(command=("-m", "tests.bench.peers", name, str(speed))) as peer:
                cpu, seconds = cpu_share(peer, 3), []
                for number in range(SAMPLES // 2):
                    time.sleep(random.uniform(0.05, 0.25))
                    uid = f"04{number:02x}0102030480"
                    seconds.append(latency(peer, f"enter {uid}", "tag"))
                    peer.order(f"leave {uid}")
            label = f"{name} at {speed // 10**6} MHz"
            report(f"Tag to UID, {label}", f"{spread(seconds)}, {cpu}")


def barn():
    with running() as barn:
        start_a_game(barn)
        report("CPU mid-game, with a figure on the door", cpu_share(barn, 30))
    with running(**lgpio()) as barn:
        barn.place("red cow")
        report("CPU awake, with a figure on the door and the real lgpio", cpu_share(barn, 20))
    with running(**alsa()) as barn:
        measure_play(barn, "")
        status = Path(f"/proc/{barn.process.pid}/status").read_text()
        peak = int(re.search(r"VmHWM:\s*(\d+)", status)[1])
        report("Peak memory, with the page off", f"{peak * 1024 / 1e6:.0f} MB")


def with_blips(**preferences):
    """The card can tell a new sound only from silence, so there is no voice and each is a blip."""

    def prepare(folder):
        preferring(talk=Talk.SOUNDS, **preferences)(folder)
        (folder / "sounds").mkdir()
        for sound in Sound:
            with wave.open(str(folder / "sounds" / f"{sound}.wav"), "wb") as blip:
                blip.setparams((1, 2, RATE, 0, "NONE", ""))
                blip.writeframes(b"\x00\x10" * (RATE // 500))

    return prepare


def speaker():
    for rate, channels in ((48_000, 2), (RATE, 1)):
        with running(with_blips(), **alsa(rate, channels)) as barn:
            start_a_game(barn)
            label = f", on a card of {rate:,} Hz"
            with counting_underruns(barn, label):
                seconds = list(tags_in_play(barn, to_the_card=True))
                report(f"Tag to leaving ALSA's buffer{label}", spread(seconds))


def verdict():
    """The old figure has just gone, and two in three of the new ones fit."""
    seconds = []
    with running(with_blips(), **alsa()) as barn:
        start_a_game(barn)
        for name in islice(cycle(["red pig", "blue sheep", "red cow"]), SAMPLES // 4):
            time.sleep(random.uniform(1.3, 1.4))
            barn.order(f"leave {uid_of(barn.on_door)}")
            chime = "oops" if name == "blue sheep" else "yes"
            seconds.append(latency(barn, f"enter {uid_of(name)}", chime, to_the_card=True))
            barn.on_door = name
    report("Tag to the verdict's chime leaving ALSA's buffer", spread(seconds))


def flood(port):
    for path in cycle(["/", "/history", "/tags.csv"] * 100 + ["/cards.pdf"]):
        fetch(port, path, Cookie="barn_key=key")


def flooded():
    with running(WITH_THE_PAGE, **alsa()) as barn:
        flooder = Process(target=flood, args=(barn.expect(event="page")["port"],), daemon=True)
        flooder.start()
        measure_play(barn, ", with a client flooding the server")
        assert flooder.is_alive()
        flooder.kill()


def loaded():
    async def watch(port):
        async with (
            aiohttp.ClientSession(headers={"Cookie": "barn_key=key"}) as session,
            session.ws_connect(f"http://127.0.0.1:{port}/live") as live,
        ):
            async for _ in live:
                heard.append(port)

    heard = []
    with running(WITH_THE_PAGE, SLOW_SYNC="0.5", **alsa()) as barn:
        port = barn.expect(event="page")["port"]
        for _ in range(5):
            threading.Thread(target=asyncio.run, args=(watch(port),), daemon=True).start()
        measure_play(barn, ", with 500 ms syncs and five pages")
    assert len(heard) > 5 * SAMPLES


def fill_history(folder, games):
    children = ListeningChildren(MOO, players=3, seed=1)
    with closing(VirtualBarn(installed(), children.hear, folder=folder)) as barn:
        children.play(barn)
        with barn.store.database.transaction():
            for game in range(2, games + 1):
                run = barn.store.database.sql.execute
                run("INSERT INTO games SELECT ?, started, sure FROM games WHERE game = 1", (game,))
                copy = "SELECT ?, step, move, facts, state, by_barn, checksum FROM moves"
                run(f"INSERT INTO moves {copy} WHERE game = 1", (game,))


def start():
    for games in (0, 10_000):
        with tempfile.TemporaryDirectory() as home:
            tag_everything(Path(home, "data"))
            if games:
                fill_history(Path(home, "data"), games)
            seconds, stops = [], []
            for _ in range(10):
                began = time.monotonic()
                barn = RunningBarn(Path(home), toml="")
                seconds.append(barn.seen[-1]["read_at"] - began)
                began = time.monotonic()
                barn.stop()
                stops.append(time.monotonic() - began)
                barn.kill()
        figure = f"median {median(seconds):.2f} s, slowest {max(seconds):.2f} s"
        report(f"Start to ready, with {games:,} games", figure)
    report("SIGTERM to exit", f"slowest {max(stops):.2f} s")


def idle():
    """The barn is set to doze sooner than its usual five minutes, and is then just the same."""
    with running(toml="[reader]\ndoze_after = 1", **lgpio()) as barn:
        barn.place("red cow")
        time.sleep(10)
        report("CPU dozing, with a figure on the door and the real lgpio", cpu_share(barn, 30))
    with running(toml="[reader]\ndoze_after = 0.3") as barn:
        tags, taps = [], []
        for _ in range(20):
            time.sleep(random.uniform(0.5, 0.7))
            taps.append(latency(barn, "down", "cow"))
            barn.order("up")
            time.sleep(random.uniform(0.5, 0.7))
            tags.append(latency(barn, f"enter {uid_of('red pig')}", "pig"))
            barn.order(f"leave {uid_of('red pig')}")
            time.sleep(0.9)
        report("Tag to mixer, dozing", spread(tags))
        report("Button to mixer, dozing", spread(taps))


def seconds_withheld():
    """What the host of a virtual machine has kept from it: Linux's steal time, for each core."""
    ticks = int(Path("/proc/stat").read_text().split()[8])
    return ticks / os.sysconf("SC_CLK_TCK") / os.cpu_count()


if __name__ == "__main__":
    everything = (peers, barn, speaker, verdict, loaded, flooded, start, idle)
    parts = {part.__name__: part for part in everything}
    for name in sys.argv[1:] or parts:
        began, withheld = time.monotonic(), seconds_withheld()
        parts[name]()
        share = (seconds_withheld() - withheld) / (time.monotonic() - began)
        report(f"Time withheld by the host, during {name}", f"{100 * share:.1f}%")
