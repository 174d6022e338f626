"""What pygame cannot do with a sound card: find it, set its level, and tell that it has gone.

The first install gives its signs of life with this, so it needs nothing but Python.
"""

import re
import subprocess
from contextlib import suppress
from pathlib import Path

CARDS = Path("/proc/asound")
OWN_DEFAULT = Path("/etc/asound.conf")
DEVICES = Path("/dev/snd")
OPEN_FILES = Path("/proc/self/fd")
# These pass an input on to the speaker, and a microphone would howl.
INPUTS = re.compile(r"\b(mic|microphone|sidetone|line(?! out)|aux|cd|beep|loopback)\b", re.I)


class SoundCard:
    """One that is played on as it is. An empty name is for the default card."""

    def __init__(self, name: str = "") -> None:
        self.name = name

    def find(self) -> str:
        return self.name

    def set_level(self, name: str) -> None:
        pass


class BarnsCard(SoundCard):
    """The real barn has its card to itself, so that the menu's volume can be the only one."""

    def __init__(self, name: str, *, may_raise: bool) -> None:
        super().__init__(name)
        self.may_raise = may_raise

    def find(self) -> str:
        """A Pi's default card is its HDMI socket, even while a USB speaker is plugged in."""
        if not (self.name or OWN_DEFAULT.exists()):
            for card in sorted(usb.parent for usb in CARDS.glob("card[0-9]*/usbid")):
                with suppress(OSError):
                    if any(card.glob("pcm*p")):
                        return (card / "id").read_text().strip()
        return self.name

    def set_level(self, name: str) -> None:
        """ALSA starts a USB card 20 dB down, and forgets any other level at a power cut."""
        opened = (re.fullmatch(r"pcmC(\d+)D\d+p", file) for file in _open_files().values())
        if not (card := name or next((found[1] for found in opened if found), "")):
            return
        for control, about in _outputs(_amixer(card, "scontents")):
            if "pswitch" in about and "[off]" in about:
                _amixer(card, "sset", control, "playback", "unmute")
            level = _level_in(about)
            if not level or (level < 0 and not self.may_raise):
                continue
            # A card whose steps miss 0 dB may take the one above.
            if (_level_in(_amixer(card, "sset", control, "playback", "0dB")) or 0) > 0:
                _amixer(card, "sset", control, "playback", "1-")


def _amixer(card: str, *words: str) -> str:
    """A card that cannot be set still plays."""
    with suppress(OSError, subprocess.SubprocessError):
        command = ["amixer", "-c", card, *words]
        return subprocess.run(command, capture_output=True, text=True, timeout=10).stdout
    return ""


def _outputs(contents: str) -> list[tuple[str, str]]:
    controls = re.findall(r"(?m)^Simple mixer control (.*)\n((?: .*\n)*)", contents)
    return [(control, about) for control, about in controls if not INPUTS.search(control)]


def _level_in(about: str) -> float | None:
    levels = re.findall(r"Playback -?\d+ \[\d+%\] \[(-?[\d.]+)dB\]", about)
    return max(map(float, levels), default=None)


def _open_files() -> dict[Path, str]:
    files = {}
    for handle in OPEN_FILES.glob("*"):
        with suppress(OSError):
            if (device := handle.readlink()).parent == DEVICES:
                files[handle] = device.name
    return files


def open_devices() -> list[Path]:
    """This process's handles on sound devices. A system without ALSA has none."""
    return list(_open_files())


def is_unplugged(handle: Path) -> bool:
    """Linux deletes a card's device files as it goes, and makes new ones if it comes back."""
    try:
        return handle.stat().st_nlink == 0
    except OSError:
        return True
