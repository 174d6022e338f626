# shellcheck shell=bash disable=SC2034
# What the install scripts share.

readonly PREFIX=/opt/uno-moo
readonly VENV=$PREFIX/venv
readonly COMMAND=/usr/local/bin/uno-moo
readonly UNITS=/etc/systemd/system
readonly UNIT=$UNITS/uno-moo.service
readonly SETTINGS=/etc/uno-moo.toml
readonly DATA=/var/lib/uno-moo
readonly NO_CLOUD_INIT=/etc/cloud/cloud-init.disabled
readonly UDEV_FIRST=$UNITS/systemd-udevd.service.d/uno-moo.conf
readonly NO_POWER_SAVING=/etc/NetworkManager/conf.d/uno-moo.conf

# The service's user must be able to read whatever root installs.
umask 022

die() {
    echo "$*" >&2
    exit 1
}

need_root() {
    [[ $EUID -eq 0 ]] || die "This needs root: run \`sudo make $1\`."
}

# A copy that has come through Windows has its line ends, and no run bits.
plain() {
    tr -d '\r' <"$1"
}

run_script() {
    bash -c "$(plain "systemd/$1.sh")" "systemd/$1.sh"
}

# False in a chroot, as when a card is prepared on another machine.
systemd_is_running() {
    [[ -d /run/systemd/system ]]
}

# On a fresh card, apt's daily job may be holding the lock.
apt_install() {
    DEBIAN_FRONTEND=noninteractive apt-get -q -y -o DPkg::Lock::Timeout=300 \
        install --no-install-recommends "$@"
}
