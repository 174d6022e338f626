"""A builder's first hour on a virtual machine: from two files on the card to a refereed play.

Usage: first_hour.py WORK CONSOLE QEMU..., where first-hour.sh has written the card into WORK.
"""

import json
import re
import shlex
import shutil
import socket
import subprocess
import sys
import time
from collections import deque
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Error, expect, sync_playwright

from tests.real.process import uid_of
from tests.web import builder
from tests.web.conftest import CHROMIUMS, QUIET

WORK, CONSOLE, MACHINE = Path(sys.argv[1]), sys.argv[2], sys.argv[3:]
PATIENCE, INSTALL_PATIENCE = 400, 3600
NOTE, INSTALL_LOG = "/boot/firmware/uno-moo.txt", "/var/log/uno-moo-install.log"
# These give the barn and udev the place in the boot that a unit has unless it asks for another.
ORDINARY = "/etc/systemd/system/{uno-moo,systemd-udevd}.service.d/z.conf"
MAKE_ORDINARY = f"""
    printf '[Service]\\nStartupCPUWeight=\\nStartupIOWeight=\\n' | tee {ORDINARY}
    printf '[Unit]\\nAfter=basic.target\\n' >>/etc/systemd/system/uno-moo.service.d/z.conf
    sync"""


def passed(what):
    print(f"ok: {what}  [{time.monotonic() - BEGAN:.0f} s]")


def wait_for(what, happened, patience=PATIENCE, every=1.0):
    give_up_at = time.monotonic() + patience
    while not (result := happened()):
        assert time.monotonic() < give_up_at, f"waited in vain for {what}"
        time.sleep(every)
    return result


class Guest:
    def __init__(self, qemu, link, port):
        self.qemu, self.url = qemu, f"http://127.0.0.1:{port}/"
        self._link = link.makefile("rw")
        self._link.readline()
        self._news, self._read = deque(), 0

    def run(self, command, check=True):
        print(json.dumps(command), file=self._link, flush=True)
        status, out, err = json.loads(self._link.readline())
        assert not (check and status), f"{command}: {out}{err}"
        return out

    def wait_until(self, command, **how):
        return wait_for(command, lambda: self.run(command, check=False), **how)

    def order(self, *lines):
        """A number among the orders is a wait, which is timed inside the machine."""
        steps = (
            f"echo {line} >/run/rig-control" if isinstance(line, str) else f"sleep {line}"
            for line in lines
        )
        self.run("\n".join(steps))

    def expect(self, **fields):
        def found():
            if not self._news:
                text = self.run(f"tail -n +{self._read + 1} /run/barn-events", check=False)
                *whole, _ = text.split("\n")
                self._read += len(whole)
                self._news += map(json.loads, whole)
            while self._news:
                if fields.items() <= (event := self._news.popleft()).items():
                    return event
            return None

        return wait_for(fields, found, every=0.3)

    def tap(self):
        self.order("tap", 0.55)

    def choose(self, *items):
        knock = f"enter {builder.STICKER}", 0.5, f"leave {builder.STICKER}", 0.5
        self.order("down", 0.2, *knock * 3, "up", 0.3)
        for item in items:
            while self.expect(phase="menu")["item"] != item:
                self.tap()
            self.order("down", 1.3, "up", 0.3)

    def seconds_to_the_greeting(self):
        # This waits without polling, which would take the machine's one processor from the boot.
        self.run("systemctl start uno-moo")
        since = "systemctl show --value -p ActiveEnterTimestampMonotonic uno-moo | grep -vx 0"
        seconds = int(self.wait_until(since)) / 1e6
        self.expect(name="ready")
        assert "RUNNING" in self.run("cat /proc/asound/Audio/pcm0p/sub0/status")
        return seconds


@contextmanager
def plugged_in():
    """Leaving this pulls the plug."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    (WORK / "agent").unlink(missing_ok=True)
    options = f"""-m 512 -display none -monitor none -no-reboot -serial file:{WORK}/console-card
        -chardev socket,id=agent,path={WORK}/agent
        -device virtio-serial-pci -device virtserialport,chardev=agent,name=agent
        -drive file={WORK}/card-root,format=raw,if=virtio
        -drive file={WORK}/card-boot,format=raw,if=virtio
        -nic user,model=virtio-net-pci,hostfwd=tcp:127.0.0.1:{port}-:8000
        -audiodev none,id=room -device qemu-xhci -device usb-audio,audiodev=room
        -kernel {WORK}/card/vmlinuz -initrd {WORK}/card/initrd.img
        -append 'root=/dev/vda rw console={CONSOLE} quiet panic=-1 net.ifnames=0'"""
    with (
        socket.create_server(str(WORK / "agent"), family=socket.AF_UNIX) as server,
        subprocess.Popen([*MACHINE, *shlex.split(options)]) as qemu,
    ):
        try:
            server.settimeout(PATIENCE)
            (link := server.accept()[0]).settimeout(PATIENCE)
            yield (guest := Guest(qemu, link, port))
        except (AssertionError, Error):
            logs = (
                f"tail -n 30 {NOTE} /run/barn-events; journalctl -b | grep -v underrun | tail -n 80"
            )
            print(guest.run(logs, check=False))
            raise
        finally:
            qemu.kill()


def install():
    with plugged_in() as pi:
        assert "Remedy: download it again" in pi.wait_until(f"cat {NOTE}")
        pi.wait_until("grep 'op dl' /run/pinctrl")
        pi.run("rm /etc/systemd/system/cloud-init-main.service.d/newer.conf; sync")
    passed("with no zip the light blinks, and the card says why")

    subprocess.run(["mcopy", "-i", WORK / "card-boot", WORK / "uno-moo.zip", "::"], check=True)
    with plugged_in() as pi:
        pi.wait_until(
            f"grep -m 9 Unpacking {INSTALL_LOG} | tail -n +9", patience=INSTALL_PATIENCE, every=5
        )
        assert "op dh" in pi.run("cat /run/pinctrl")
        assert "installing itself" in pi.run(f"cat {NOTE}")
        assert "boot-firmware.mount" in pi.run("systemctl show -p After cloud-init-local")
        assert pi.run("ls /var/lib/cloud/instances").split() == ["imager"]
    passed("the next boot lit the light and began to install, and its plug was pulled")

    with plugged_in() as pi:

        def has_restarted():
            try:
                assert "Cause" not in pi.run(f"cat {NOTE}", check=False)
            except (OSError, ValueError):
                return pi.qemu.wait(PATIENCE) == 0

        wait_for("the install", has_restarted, INSTALL_PATIENCE, every=15)
    passed("the boot after that installed the barn, and restarted")


def start_a_router(pi, name, password):
    """This also takes the phone's radio out of the barn's reach."""
    network = f'network={{\nssid="{name}"\npsk="{password}"\nmode=2\nfrequency=2437\n}}'
    pi.run(f"""
        if ip netns add router; then
            ip netns add phone
            iw phy phy1 set netns name phone
            iw phy phy2 set netns name router
            ip -n router address add 192.168.7.1/24 dev wlan2
            systemd-run ip netns exec router dnsmasq -k -p 0 -O 3 -F 192.168.7.20,192.168.7.20
        fi
        systemctl stop router || true
        echo '{network}' >/run/router
        systemd-run -Gu router ip netns exec router wpa_supplicant -i wlan2 -c /run/router""")


def is_on(pi, name):
    pi.wait_until(f"iw dev wlan0 link | grep 'SSID: {name}$'")
    pi.wait_until("ip address show wlan0 | grep 192.168.7.20")


def play(pi, page):
    pi.expect(name="ready")
    assert "is installed" in pi.run(f"cat {NOTE}")
    assert "piwheels" not in pi.run(f"cat {INSTALL_LOG}")
    units = pi.run("systemctl list-units --all --state=active,activating,failed --type=service")
    assert not re.search("cloud-|first-start", units), units
    pi.wait_until("grep 'event.: .page' /run/barn-events")
    builder.pair(page, pi.url, builder.hear_digits(pi, "pair-code", 6))
    passed("the barn said its address and a code by itself, and a browser paired")

    assert builder.check_the_build(page, pi) == ["green", "red", "blue"]
    assert builder.colour_of_the_light(pi) == "red"
    learnt = json.loads(pi.run("cat /var/lib/uno-moo/tuning.json"))
    assert (learnt["gain"], learnt["rgb"]) == (43, [13, 12, 26])
    passed("the checks put two colours right, and kept the best gain that hears no played figure")

    builder.tag(page, pi)
    pi.expect(phase="idle")
    time.sleep(2)
    pi.tap()
    for old, new in ((None, "red cow"), ("red cow", "red pig"), ("red pig", "blue pig")):
        pi.order(f"enter {uid_of(new)}", 0.3, *([f"leave {uid_of(old)}"] if old else []))
        pi.expect(door=new, phase="turn")
    pi.order(f"enter {uid_of('green sheep')}", 0.3, f"leave {uid_of('blue pig')}")
    pi.expect(name="oops")
    pi.order(f"leave {uid_of('green sheep')}")
    passed("24 figures were tagged, two plays taken and a misfit refused")

    def level_after(command):
        (level, switch), *_ = re.findall(
            r"\[(\S+)dB\] \[(\w+)\]", pi.run(f"amixer -c Audio {command}")
        )
        assert switch == "on"
        return float(level)

    # No step of qemu's speaker is exactly 0 dB, so it must be at the last one that is not above.
    control = re.search("'(.*)'", pi.run("amixer -c Audio scontrols"))[1]
    level, above = level_after("scontents"), level_after(f"sset '{control}' 1+")
    assert level <= 0 < above, (level, above)
    assert "RUNNING" in pi.run("cat /proc/asound/Audio/pcm0p/sub0/status")
    passed(f"the barn plays through the USB speaker at {level} dB, whose next step is {above} dB")


def change_the_wifi(pi, page):
    start_a_router(pi, "Home", "at home 1")
    assert not pi.run("grep -ls wifis /etc/netplan/*.yaml", check=False)
    is_on(pi, "Home")
    assert "off" in pi.run("iw dev wlan0 get power_save")
    passed("Imager's Wi-Fi works from a file of its own, with power saving off")

    pi.choose("phones", "start the hotspot")
    password = builder.hear_digits(pi, "join-the-hotspot", 12)
    code = builder.hear_digits(pi, "pair-code", 6)
    pairing = f"import urllib.request as u; u.urlopen('http://10.42.0.1:8000/pair', b'{code}')"
    pi.run(f"""
        wpa_passphrase Barn {password} >/run/phone.conf
        systemd-run ip netns exec phone wpa_supplicant -i wlan1 -c /run/phone.conf
        ip netns exec phone dhcpcd -4 -1 -B -t 120 --noarp --noipv4ll -c /bin/true wlan1
        ip netns exec phone python3 -c "{pairing}" """)
    pi.expect(name="paired")
    passed("a phone joined the hotspot with the spoken password, and paired over it")

    pi.choose("phones", "stop the hotspot")
    pi.expect(name="wifi-home")
    is_on(pi, "Home")
    passed("the barn went back to the known network when it was asked")

    start_a_router(pi, "Città 2", "a \\ b c d")
    page.get_by_role("button", name="Barn", exact=True).click()
    page.get_by_text("Teach the barn a new Wi-Fi").click()
    for password, line in (("a mistake", "wifi-failed"), ("a \\ b c d", "pair-code")):
        page.locator("[name=network]").fill("Città 2")
        page.locator("[name=password]").fill(password)
        # A person takes time to type. Without it the page takes the next tap for a double tap.
        time.sleep(1)
        page.get_by_role("button", name="Join it").click()
        pi.expect(name=line)
    is_on(pi, "Citt.* 2")
    passed("the page taught it a new Wi-Fi, after a wrong password was refused")

    pi.choose("phones", "start the hotspot")
    pi.expect(name="join-the-hotspot")
    score = pi.run("systemd-analyze security uno-moo | tail -n 1")
    assert float(re.search(r"\d+\.\d", score)[0]) < 2, score
    passed(score.strip("→-> \n"))


def start_again():
    with plugged_in() as pi:
        pi.seconds_to_the_greeting()
        start_a_router(pi, "Città 2", "a \\ b c d")
        is_on(pi, "Citt.* 2")
        assert pi.run("cat /var/lib/uno-moo/log.txt").count("The barn is ready") == 2
        print(pi.wait_until("systemd-analyze critical-chain uno-moo.service"))
        pi.run("sync")
    passed("after a cut on the hotspot it is back on a known network, and has kept its log")


def time_the_greeting():
    """The two kinds of boot take turns, because the host's speed drifts."""
    for kind, then in [("as installed", MAKE_ORDINARY), ("ordinary", f"rm {ORDINARY}; sync")] * 2:
        with plugged_in() as pi:
            passed(f"the greeting came after {pi.seconds_to_the_greeting():.1f} s, {kind}")
            pi.run(then)


if __name__ == "__main__":
    BEGAN = time.monotonic()
    install()
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright, plugged_in() as pi:
        chromium = next(filter(None, map(shutil.which, CHROMIUMS)))
        phone = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        page = phone.new_page(viewport={"width": 390, "height": 844})
        page.set_default_timeout(PATIENCE * 1000)
        play(pi, page)
        change_the_wifi(pi, page)
    start_again()
    time_the_greeting()
