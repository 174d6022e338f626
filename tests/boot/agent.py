"""Runs inside the virtual machine, and does what `first_hour.py` asks. It needs no barn."""

import json
import subprocess
import time
from pathlib import Path

PORT = Path("/dev/virtio-ports/agent")

while not PORT.exists():
    time.sleep(0.5)
with PORT.open("r+b", buffering=0) as port:
    port.write(b"{}\n")
    for line in iter(port.readline, None):
        done = subprocess.run(["bash", "-ec", json.loads(line)], capture_output=True)
        out, err = (text.decode(errors="replace") for text in (done.stdout, done.stderr))
        answer = f"{json.dumps([done.returncode, out, err])}\n".encode()
        while answer:
            answer = answer[port.write(answer) :]
