"""Each command and route, small and large: `python -m tests.bench.limits FOLDER [PART...]`.

A command may map no more data than its cap, and its peak is the kernel's own count. The barn, its
server and the server's jobs are sampled together, with shared pages counted once.
"""

import http.client
import json
import os
import resource
import shutil
import subprocess
import sys
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

from firmware.files.data_folder import room_in
from tests.bench import full_barns
from tests.bench.full_barns import KEY, LARGEST
from tests.real.process import RunningBarn
from tests.web.servers import port_of

A_COMMAND, A_HEIC, BARN_AND_SERVER = 200, 230, 350
BARNS = {
    "small": {},
    "most files": {"decks": 50, "cards": 600, "tries": 100_000},
    "most bytes": {"cards": 600, "side": 800, "memo_bytes": 661_500},
}
# NumPy is here only for the tests, and would map a buffer for each core.
ENVIRONMENT = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
missed = []


def report(what, began, megabytes, cap, done):
    print(f"  {time.monotonic() - began:7.2f} s {megabytes:4.0f} MB  {what}", flush=True)
    if megabytes > cap or not done:
        missed.append(what)


def command(*args, what=None, cap=A_COMMAND, status=0):
    began = time.monotonic()
    process = subprocess.Popen(
        ["/usr/bin/time", "-f%M", sys.executable, "-m", "firmware", *map(str, args)],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        env=ENVIRONMENT,
        text=True,
        preexec_fn=partial(resource.setrlimit, resource.RLIMIT_DATA, (cap * 2**20,) * 2),
    )
    *errors, peak = process.communicate()[1].splitlines()
    report(what, began, int(peak) * 1024 / 1e6, cap, process.returncode == status)
    if process.returncode != status:
        print("   ", *errors[-3:])


def program_of(pid):
    return Path(f"/proc/{pid}/cmdline").read_bytes()


def megabytes_of(pid):
    total = 0
    with suppress(OSError, IndexError):
        rollup = Path(f"/proc/{pid}/smaps_rollup").read_text()
        total += int(rollup.partition("Pss:")[2].split()[0]) * 1024 / 1e6
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            # A child shares its parent's very memory for the instant before it starts its program.
            own = (c for c in children.read_text().split() if program_of(c) != program_of(pid))
            total += sum(map(megabytes_of, own))
    return total


class Phone:
    def __init__(self, home):
        began = time.monotonic()
        self.barn = RunningBarn(home, toml="[web]\nport = 0")
        report("start to ready", began, megabytes_of(self.barn.process.pid), BARN_AND_SERVER, True)
        self.port, self.saved = port_of(self.barn), home / "download"
        self.rest("the barn and its server")

    def rest(self, what):
        time.sleep(2)
        report(what, time.monotonic(), megabytes_of(self.barn.process.pid), BARN_AND_SERVER, True)

    def ask(self, method, path, body=None, what=None, status=200, kind=None):
        began, peaks, answered = time.monotonic(), [], threading.Event()

        def sample():
            while not peaks or not answered.wait(0.02):
                peaks.append(megabytes_of(self.barn.process.pid))

        (sampler := threading.Thread(target=sample)).start()
        headers = {"Cookie": f"barn_key={KEY}", "Content-Type": kind or "text/plain"}
        if isinstance(body, Path):
            headers["Content-Length"], body = body.stat().st_size, body.open("rb")
        connection = http.client.HTTPConnection("127.0.0.1", self.port, blocksize=2**18)
        connection.request(method, path, body, headers)
        with connection.getresponse() as answer, self.saved.open("wb") as file:
            shutil.copyfileobj(answer, file)
        answered.set()
        sampler.join()
        report(
            what or f"{method} {path}", began, max(peaks), BARN_AND_SERVER, answer.status == status
        )
        if answer.status != status:
            print("   ", self.saved.read_text()[:200])
        return self.saved

    def put_card(self, file, what, status=200):
        field = "memo" if file.suffix in (".m4a", ".mp3") else "photo"
        part = '--part\r\nContent-Disposition: form-data; name="{}"{}\r\n\r\n'.format
        cells = {"subject": "who0", "target": "word 0 0", "sentence": "It is."}
        form = "".join(f"{part(name, '')}{cell}\r\n" for name, cell in cells.items())
        form += part(field, f'; filename="{file.name}"')
        body = form.encode() + file.read_bytes() + b"\r\n--part--\r\n"
        path = "/deck/card?name=deck0&card=who0+word+0+0"
        self.ask("PUT", path, body, what, status, "multipart/form-data; boundary=part")


def apart(job, *args, **more):
    """Making the inputs takes far more memory than reading them may."""
    with ProcessPoolExecutor(1) as pool:
        pool.submit(job, *args, **more).result()


def make_deck(folder, what):
    full_barns.deck_with(folder, *LARGEST[what])


def largest_files(work):
    print("A deck with each kind of file at its limit, by command and then from a phone:")
    for number, what in enumerate(LARGEST):
        if not (folder := work / "inputs" / str(number)).exists():
            apart(make_deck, folder, what)
        limits = {"cap": A_HEIC if "HEIC" in what else A_COMMAND, "status": 2 * ("refused" in what)}
        command("decks", "add", folder, "--data-dir", work / "home/new", what=what, **limits)
    apart(full_barns.phone_photos, work / "home/photos", 600)
    add = "decks", "add", work / "home/photos", "--data-dir", work / "home/new"
    command(*add, what="600 photos of 12 megapixels, each with a memo")
    apart(full_barns.barn, work / "home/data", cards=600)
    phone = Phone(work / "home")
    for number, (what, (file, _)) in enumerate(LARGEST.items()):
        phone.put_card(
            work / "inputs" / str(number) / file, what, 400 if "refused" in what else 200
        )
    phone.rest("afterwards")
    phone.barn.kill()


def commands(home):
    (script := home / "game.barn").write_text("start moo players=2\nplace red cow\nplace red pig")
    (tags := home / "tags.csv").write_text("uid,piece\n04:11:22:33:44:55:66,red cow")
    backup, kept, out = home / "backup.zip", home / "data/before-restore-1.zip", home / "out"
    for words in (
        *("rules", "rules set dogs=off", "history", "history 1", "decks", "children", "dates"),
        *("tags list", f"tags import {tags}", "tags forget red cow", "names set A B"),
        *("children set C", "children rename C D", "children merge D A"),
        *("dates set practice 1 2022-01-01", "note practice 1 Well", "report"),
        *(f"report --{form} {out}" for form in ("csv", "tries", "html")),
        *(f"report --child Child_1 --home {out}", f"play {script}", "demo --fast"),
        *(f"print -o {out} {more}" for more in ("", "--game deck0", "--game moo")),
        *(f"print -o {out} {more}" for more in ("--tokens", "--barn")),
        *(f"backup {backup}", f"restore {backup}", f"restore {kept}", "children erase Child_19"),
    ):
        what = words.replace(f"{home}/", "")
        command(*words.split(), "--data-dir", home / "data", what=what)
    # It finds that a tag is missing.
    command("doctor", "--virtual", "--data-dir", home / "data", what="doctor", status=1)


def routes(home):
    phone, one_try = Phone(home), {"what": "practice", "number": 2}
    for path in (
        *("/", "/history", "/history/1.barn", "/dates", "/tries?what=practice&number=2"),
        *("/recordings", "/decks", "/deck?name=deck0", "/pictures/deck0%20who0%20word%200%200.svg"),
        *("/report.html", "/report.csv", "/tries.csv", "/home.html?child=Child_1"),
        *("/cards.pdf", "/cards.pdf?deck=deck0", "/tokens.pdf", "/backup/replaced"),
        *("/yard.pdf", "/figures.pdf", "/barn.pdf", "/log.txt"),
    ):
        phone.ask("GET", path)
    phone.ask("POST", "/children", "E")
    phone.ask("PUT", "/names", json.dumps({"names": ["E"]}))
    phone.ask("PUT", "/tries/child", json.dumps(one_try | {"steps": [0, 1], "child": "E"}))
    is_full = room_in(home / "data") < 0
    phone.ask("PUT", "/recording?clip=cow", full_barns.own.memo(3), status=400 if is_full else 200)
    tags = phone.ask("GET", "/tags.csv").read_bytes()
    phone.ask("PUT", "/tags.csv", tags)
    deck = phone.ask("GET", "/deck.zip?name=deck0").rename(home / "deck.zip")
    deck.unlink()
    backup = phone.ask("GET", "/backup.zip").rename(home / "backup.zip")
    phone.ask("POST", "/backup/summary", backup)
    phone.ask("PUT", "/backup.zip", backup)
    newest = json.loads(phone.ask("GET", "/backup/replaced").read_text())[0]["file"]
    phone.ask("POST", f"/backup/replaced?file={newest}")
    phone.ask("DELETE", "/names", "Child_18")
    phone.ask("DELETE", "/deck/card?name=deck0&card=who1+word+0+0")
    phone.ask("DELETE", "/deck?name=deck0")
    phone.rest("afterwards")
    phone.barn.kill()


def listing(data):
    return {path: path.stat().st_size for path in data.glob("decks/*/*")}


def whole_barn(work, name):
    apart(full_barns.barn, data := work / "home/data", **BARNS[name])
    files = listing(data)
    print(f"The {name} barn: {len(files):,} files, {sum(files.values()) / 1e6:.0f} MB")
    commands(work / "home")
    if listing(data) != files:
        missed.append(f"the {name} barn came back whole")
    routes(work / "home")


if __name__ == "__main__":
    work, parts = Path(sys.argv[1]).absolute(), sys.argv[2:]
    jobs = {"files": largest_files} | {
        n.split()[-1] + "-barn": partial(whole_barn, name=n) for n in BARNS
    }
    for part in parts or jobs:
        shutil.rmtree(work / "home", ignore_errors=True)
        jobs[part](work)
    shutil.rmtree(work / "home")
    sys.exit("; ".join(f"Missed: {what}" for what in missed) or None)
