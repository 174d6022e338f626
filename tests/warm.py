"""Barns, servers and jobs, forked from a process that has done their imports.

Each is still a process of its own, with nothing left from another test. A whole game, a dead
network, each failure to start and `test_jobs.py` start cold.
"""

import atexit
import gc
import json
import os
import runpy
import select
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from functools import cache
from multiprocessing.connection import Connection
from tempfile import mkdtemp
from types import SimpleNamespace

PARENT = "WARM_PARENT"
PROGRAMS = {
    "firmware": "import sys, firmware.cli; sys.exit(firmware.cli.main())",
    "firmware.web": "from tests.warm import serve_the_page; serve_the_page()",
    "firmware.jobs.apart": "from tests.warm import do_a_job; do_a_job()",
}


class Warm:
    """It stands in for a `Popen` of Python with `-c` or `-m`."""

    def __init__(self, command, env, stdin=None, stdout=None, text=False, handing=None):
        how, program, *arguments = (str(word) for word in command[1:] if word != "-P")
        reading, output = os.pipe() if stdout else (None, os.dup(handing))
        self.stdout = stdout and os.fdopen(reading, "r" if text else "rb")
        source, writing = os.pipe() if stdin else (os.open(os.devnull, os.O_RDONLY), None)
        self.stdin = stdin and os.fdopen(writing, "wb")
        env = {PARENT: os.environ.get(PARENT) or _parent()} | env
        job = program if how == "-c" else PROGRAMS[program], arguments, env
        self._link, self.returncode = socket.socket(socket.AF_UNIX), None
        self._link.connect(env[PARENT])
        socket.send_fds(self._link, [json.dumps(job).encode()], [source, output])
        os.close(source)
        os.close(output)
        self.pid = int(self._link.recv(12))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stdout.close()
        self.wait()

    def wait(self, timeout=None):
        if self.returncode is None and select.select([self._link], [], [], timeout)[0]:
            with self._link:
                self.returncode = int(self._link.recv(12))
        return self.returncode

    def poll(self):
        return self.wait(0)

    def terminate(self, how=signal.SIGTERM):
        with suppress(ProcessLookupError):
            if self.returncode is None:
                os.kill(self.pid, how)

    def kill(self):
        self.terminate(signal.SIGKILL)


@cache
def _parent():
    address = f"{mkdtemp()}/warm"
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE}
    process = subprocess.Popen([sys.executable, "-m", __name__, address], **pipes)
    atexit.register(process.kill)
    assert process.stdout.readline()
    return address


def serve_the_page():
    from firmware.web.server import serve

    # The descriptor that it is handed takes the place of its standard output.
    connection = Connection(os.dup(1))
    os.dup2(2, 1)
    serve(connection)


def do_a_job():
    runpy.run_path(sys.modules["firmware.jobs.apart"].__file__, run_name="__main__")


def _load():
    import firmware.browser_game.run
    import firmware.cli.play
    import firmware.cli.run
    import firmware.jobs.apart
    import firmware.printing.sheets
    import firmware.recordings.memos
    import firmware.service.run
    import firmware.simulator.pi
    import firmware.therapy.own_decks.pictures
    import firmware.web.server
    import hardware.mixer  # noqa: F401
    from firmware.assembly.installed import installed
    from firmware.decks.catalogue import Catalogue
    from firmware.speech.language import language
    from firmware.web.wording import html_page
    from tests.tag_events import TagEvents

    # The server would be sent a copy of the catalogue, and so would miss all that is cached here.
    Catalogue.__reduce_ex__ = lambda self, version: (
        (installed, ()) if self is installed() else object.__reduce_ex__(self, version)
    )
    firmware.simulator.pi.reader_on = TagEvents
    for code in ("it", "en"):
        html_page("index.html", language(code, installed()))
    command = sys.executable, "-m", "firmware.web"
    firmware.web.link._start_server = lambda end: Warm(command, dict(os.environ), handing=end)
    firmware.jobs.apart.subprocess = SimpleNamespace(Popen=Warm, PIPE=subprocess.PIPE)
    gc.freeze()


def _next_job(listener):
    """It returns only in a job's own process. Another waits for that, and tells how it ended."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    while (link := listener.accept()[0]) and os.fork():
        link.close()
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    job, given, *_ = socket.recv_fds(link, 2**18, 2)
    if pid := os.fork():
        for end in given:
            os.close(end)
        with suppress(OSError):
            link.sendall(b"%12d" % pid)
            link.sendall(b"%12d" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
        os._exit(0)
    for standard, end in enumerate(given):
        os.dup2(end, standard)
        os.close(end)
    return json.loads(job)


if __name__ == "__main__":
    _load()
    with socket.create_server(sys.argv[1], family=socket.AF_UNIX) as listening:
        print("ready", flush=True)
        code, sys.argv[1:], environment = _next_job(listening)
    os.environ.clear()
    os.environ.update(environment)
    sys.path[:0] = filter(None, environment.get("PYTHONPATH", "").split(os.pathsep))
    exec(code, {})
