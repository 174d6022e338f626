#!/usr/bin/env bash
# Installs the barn into a fresh Debian, and boots that under qemu on stand-in hardware.
# Two machines run side by side: one is installed with `make install`, and one installs itself.
#
#   SUITE        trixie, or bookworm
#   ARCH         arm64, as on a Pi, or amd64, which is quicker on a PC
#   MIRROR       a Debian mirror, if not debootstrap's own
#   BOOT_CACHE   a folder that keeps the bare Debian between runs
#   PARTS        make-install, first-hour, or both
#   KEEP         if set, the disk and the logs are left in /var/tmp
set -euo pipefail
cd "$(dirname "$0")/../.."

SUITE=${SUITE:-trixie}
ARCH=${ARCH:-arm64}
case $ARCH in
arm64) MACHINE=(qemu-system-aarch64 -machine virt -cpu cortex-a53) CONSOLE=ttyAMA0 ;;
*) MACHINE=(qemu-system-x86_64) CONSOLE=ttyS0 ;;
esac
MACHINE+=(-accel tcg)
PARTS=${PARTS:-make-install first-hour}
# What Raspberry Pi OS Lite has already, of all that the barn uses.
LITE=systemd,systemd-sysv,systemd-timesyncd,udev,dbus,kmod,make,ca-certificates,linux-image-$ARCH
LITE+=,cloud-init,netplan.io,network-manager,wpasupplicant,iw,alsa-utils,python3-venv
LITE+=,python3-spidev,dosfstools
# Arm programs outside the booted machine get a Pi's processor too. qemu's default one signs its
# pointers, which is several times as slow to emulate.
export QEMU_CPU=cortex-a53
# shellcheck source=tests/boot/pi.sh
source tests/boot/pi.sh
# shellcheck source=tests/boot/first-hour.sh
source tests/boot/first-hour.sh
# A boot that takes longer than this many seconds is stuck. One of them installs the barn.
PATIENCE=2700

fail() {
    echo "FAILED: $*" >&2
    # The other machine may still have something to report.
    wait
    exit 1
}

pass() {
    echo "ok: $*"
}

# The guest's environment keeps this machine's proxy and pip settings.
inside() {
    LC_ALL=C.UTF-8 PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin TMPDIR=/tmp \
        unshare --mount --pid --fork --root="$root" --mount-proc "$@" </dev/null
}

logged() {
    "$@" >"$work/log" 2>&1 || {
        tail -n 30 "$work/log" >&2
        fail "$*"
    }
}

make_inside() {
    inside make -C /srv/uno-moo "$@"
}

build_debian() {
    if [[ ! -e $bare/vmlinuz || -e $bare/debootstrap ]]; then
        logged debootstrap --variant=minbase --arch="$ARCH" --include="$LITE" \
            "$SUITE" "$bare" ${MIRROR:+"$MIRROR"}
    fi
    pass "built Debian $SUITE for $ARCH, with cloud-init and NetworkManager"
}

copy_the_project() {
    cp -a "$bare" "$root"
    for file in /etc/resolv.conf /etc/pip.conf /etc/ssl/certs/ca-certificates.crt; do
        [[ ! -e $file ]] || cp --remove-destination "$file" "$root$file"
    done
    mkdir -p "$root/srv/uno-moo" "$root/boot/firmware"
    tar -c --exclude='./.*' --exclude=./build --exclude=__pycache__ . |
        tar -x -C "$root/srv/uno-moo"
    # As if it had been copied through Windows.
    sed -i 's/$/\r/' "$root"/srv/uno-moo/{Makefile,pyproject.toml,docs/*.toml,tools/*.mk} \
        "$root"/srv/uno-moo/systemd/*.*
    chmod -R a-x,a+rX "$root/srv/uno-moo"
    printf '#dtparam=spi=on\n[cm5]\n' >"$root/boot/firmware/config.txt"
    # Raspberry Pi OS has cloud-init since Trixie, which gets Imager's settings from a seed like this.
    install -D /dev/null "$root/var/lib/cloud/seed/nocloud/user-data"
    echo 'instance-id: barn' >"$root/var/lib/cloud/seed/nocloud/meta-data"
}

# Not `grep -q`, which can close the pipe on a command that is still printing.
kept() {
    inside uno-moo tags list | cmp -s - "$work/tags.csv" &&
        inside uno-moo rules | grep '^hands=known' >/dev/null &&
        grep -qx 'max_volume = 0.5' "$root/etc/uno-moo.toml" &&
        [[ -e $root/var/lib/uno-moo/sounds/pig.ogg ]]
}

check_installer() {
    logged make_inside install ANIMALS=no
    inside /opt/uno-moo/venv/bin/python -I -W ignore -c '
import importlib.util, pygame
assert pygame.__file__.startswith("/usr/lib/") and not importlib.util.find_spec("RPi")' \
        >/dev/null || fail "pip brought its own pygame or RPi.GPIO"
    inside uno-moo rules | grep '^hands=hidden' >/dev/null ||
        fail "a new barn does not play by the box"
    [[ ! -e $root/etc/cloud/cloud-init.disabled ]] || fail "cloud-init was stopped before it ran"
    install -D /dev/null "$root/var/lib/cloud/instance/boot-finished"
    logged inside uno-moo rules set hands=known
    pass "installed, playing by the box, with apt's pygame and without RPi.GPIO"

    inside /opt/uno-moo/venv/bin/python /srv/uno-moo/tests/boot/guest.py tags >"$root/srv/tags.csv"
    logged inside uno-moo tags import /srv/tags.csv
    inside uno-moo tags list >"$work/tags.csv"
    sed -i 's/^\[sound\]/&\ncard = "Loopback"\nmax_volume = 0.5/' "$root/etc/uno-moo.toml"
    cp firmware/speech/sounds/cow.ogg "$root/var/lib/uno-moo/sounds/pig.ogg"

    touch "$root/srv/uno-moo/engine/upgraded.py"
    logged make_inside install ANIMALS=no
    inside /opt/uno-moo/venv/bin/python -I -c 'import engine.upgraded' || fail "old code runs"
    kept || fail "the upgrade lost data or settings"
    [[ $(grep -c '^dtparam=spi=on' "$root/boot/firmware/config.txt") == 1 ]] ||
        fail "SPI is not turned on exactly once"
    pass "upgraded at the same version number, keeping tags, sounds and settings"

    echo 'raise SystemExit(1)' >>"$root/srv/uno-moo/firmware/daemon.py"
    if make_inside install ANIMALS=no &>"$work/log"; then fail "broken code was installed"; fi
    cp firmware/daemon.py "$root/srv/uno-moo/firmware/"
    logged inside uno-moo demo
    pass "a broken upgrade left the working barn in place"

    logged make_inside uninstall
    [[ -z $(find "$root"/{opt,etc/systemd,etc/cloud,usr/local/bin} -name 'uno-moo*' -o -name '*.disabled') ]] ||
        fail "uninstall left files behind"
    logged make_inside install ANIMALS=no
    kept || fail "uninstall lost data or settings"
    pass "uninstalled and installed again, keeping tags, sounds and settings"
}

build_disk() {
    local units=$root/etc/systemd/system
    install -D -m 644 tests/boot/standins.conf "$units/uno-moo.service.d/standins.conf"
    install -m 644 tests/boot/boot-test.service "$units"
    echo 'p /run/rig-control 0644' >"$root/etc/tmpfiles.d/rig.conf"
    # The first boot is that of a new barn, which has no tags.
    rm -f "$root"/var/lib/uno-moo/{barn.db*,tags-copy.csv}
    # An upgrade in the guest has no network, and must not stop to ask for a reboot.
    logged inside /opt/uno-moo/venv/bin/pip wheel --wheel-dir /srv/wheels \
        --constraint /srv/uno-moo/systemd/constraints.txt /srv/uno-moo hatchling
    logged inside /opt/uno-moo/venv/bin/pip wheel --wheel-dir /srv/wheels --no-deps mfrc522==0.0.7
    mv "$root/etc/apt/sources.list" "$work"
    rm "$root/boot/firmware/config.txt"
    logged inside systemctl enable boot-test.service
    # No login prompt, so nobody can be logged in.
    logged inside systemctl mask serial-getty@.service getty@.service
    logged mkfs.ext4 -q -d "$root" "$work/disk" 4G
}

# Takes the boot's name, rw or ro, and the last line to expect.
boot() {
    local console=$work/console-$1 report=$work/report-$1
    touch "$report"
    "${MACHINE[@]}" -m 512 -nic none -display none -monitor none -no-reboot \
        -serial "file:$console" -chardev "file,id=report,path=$report" \
        -device virtio-serial-pci -device virtconsole,chardev=report \
        -drive "file=$work/disk,format=raw,if=virtio" \
        -kernel "$root/vmlinuz" -initrd "$root/initrd.img" \
        -append "root=/dev/vda $2 console=$CONSOLE quiet panic=-1 BOOT_TEST=$1" &
    watch_boot "$1" "$3"
}

# Passes on what guest.py reports, until it asks for the plug to be pulled or the machine switches
# itself off.
watch_boot() {
    local console=$work/console-$1 report=$work/report-$1 deadline=$((SECONDS + PATIENCE))
    qemu=$!
    while kill -0 "$qemu" 2>/dev/null && ((SECONDS < deadline)); do
        if grep -qsE '^(pull the plug|FAILED)|Kernel panic' "$report" "$console"; then break; fi
        sleep 0.2
    done
    pull_the_plug
    tr -d '\r' <"$report"
    if ! grep -q "^$2" "$report" || grep -q ^FAILED "$report"; then
        tail -n 30 "$console" >&2
        fail "the $1 boot"
    fi
}

pull_the_plug() {
    if [[ $qemu ]]; then
        kill -KILL "$qemu" 2>/dev/null || true
        wait "$qemu" 2>/dev/null || true
    fi
    qemu=
}

make_install() {
    copy_the_project
    check_installer
    build_disk
    echo "This machine's Python: $(python3 -m timeit 'sum(n * n for n in range(100_000))')"
    boot first rw "pull the plug"
    boot second rw "switching off"
    [[ $(grep -o '{.*}' "$work/report-first") == "$(grep -o '{.*}' "$work/report-second")" ]] ||
        fail "the game changed in the power cut"
    pass "the game resumed after qemu was killed"
    grep -q 'reboot: Power down' "$work/console-second" || fail "the machine did not power down"
    pass "the machine powered down"
    boot third ro "pull the plug"
    boot fourth rw "pull the plug"
    if [[ $ARCH == arm64 ]]; then
        mv "$work/sources.list" "$root/etc/apt"
        build_pi_disk
        boot_pi
    fi
}

[[ $EUID -eq 0 ]] || fail "this needs root: run \`sudo make boot-test\`"
[[ $(uname -m) == x86_64 ]] || fail "this needs an x86-64 machine"
for tool in debootstrap "${MACHINE[0]}" mkfs.ext4 mkfs.vfat mcopy fdtput chromium-headless-shell; do
    command -v "$tool" >/dev/null ||
        fail "apt-get install chromium-headless-shell debootstrap device-tree-compiler" \
            "dosfstools e2fsprogs mtools qemu-system"
done
[[ $ARCH == amd64 ]] || "${MACHINE[0]}" --version | grep -E 'version (9|[1-9][0-9])\.' >/dev/null ||
    fail "qemu's Raspberry Pi has SPI only from version 9: on Debian 12, take it from backports"
[[ $ARCH == amd64 || -e /proc/sys/fs/binfmt_misc/qemu-aarch64 ]] ||
    fail "this machine cannot run Arm programs yet: apt-get install qemu-user-static binfmt-support"

clean_up() {
    pull_the_plug
    pkill --full "$work/card" || true
    pkill --full "first_hour $work" || true
    if [[ ${KEEP:-} ]]; then echo "Kept $work."; else rm -rf --one-file-system "$work"; fi
}

qemu=
work=$(mktemp -d -p /var/tmp)
root=$work/root
bare=${BOOT_CACHE:-$work}/base-$SUITE-$ARCH
trap clean_up EXIT

build_debian
if [[ $PARTS == *first-hour* ]]; then
    first_hour &
    card=$!
fi
if [[ $PARTS == *make-install* ]]; then make_install; fi
[[ -z ${card:-} ]] || wait "$card" || fail "the first hour"
echo "Passed in $SECONDS s."
