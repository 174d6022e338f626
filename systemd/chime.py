"""Three notes from the speaker, rising or falling, before the barn has a voice."""

import math
import subprocess
import sys
from array import array

from hardware.sound_card import BarnsCard

RATE, NOTE, LOUDEST = 22_050, 8_000, 6_000
TUNES = {"started": (523, 659, 784), "failed": (392, 330, 262)}

if __name__ == "__main__":
    card = BarnsCard("", may_raise=True)
    card.set_level(name := card.find())
    samples = (
        round(LOUDEST * (1 - n / NOTE) * math.sin(math.tau * pitch * n / RATE))
        for pitch in TUNES[sys.argv[1]]
        for n in range(NOTE)
    )
    device = f"plughw:CARD={name}" if name else "default"
    command = ["aplay", "-q", "-D", device, "-t", "raw", "-f", "S16_LE", "-r", str(RATE)]
    subprocess.run(command, input=array("h", samples).tobytes(), timeout=20, check=False)
