#!/usr/bin/env bash
# Installs or upgrades the barn. Data and settings are kept.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=systemd/common.sh
source <(tr -d '\r' <systemd/common.sh)

PACKAGES=(alsa-utils python3-pygame python3-spidev python3-venv)
# NetworkManager hands out the hotspot's addresses with this.
if [[ -d /etc/NetworkManager ]]; then PACKAGES+=(dnsmasq-base); fi
# Only Raspberry Pi OS has these. PyPI's RPi.GPIO is no substitute: it fails on a Pi 5.
PI_PACKAGES=(python3-lgpio python3-rpi-lgpio)
readonly BOOT_CONFIG=/boot/firmware/config.txt

new_venv=
reboot_needed=

check_machine() {
    need_root install
    command -v apt-get >/dev/null || die "The installer needs Raspberry Pi OS. Try \`make play\`."
    [[ ${ANIMALS:-no} =~ ^(yes|no)$ ]] || die "ANIMALS must be yes or no, not \"$ANIMALS\"."
    [[ $(getconf LONG_BIT) == 64 ]] ||
        echo "This system is 32-bit. The barn is made for 64-bit, and pip may find no wheels." >&2
    mkdir -p "$PREFIX"
    exec 9<"$PREFIX"
    flock --nonblock 9 || die "Another install is running."
}

# Asked first, so that the download needs nobody at the keyboard.
ask_about_animals() {
    if [[ -z ${ANIMALS:-} && -t 0 && ! -e $VENV ]]; then
        local answer
        read -r -p "Fetch real animal recordings (a 161 MB download)? [y/N] " answer || true
        [[ $answer != [yY]* ]] || ANIMALS=yes
    fi
}

have_packages() {
    local name
    for name; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$name" 2>/dev/null) == installed ]] || return 1
    done
}

install_packages() {
    have_packages "${PACKAGES[@]}" "${PI_PACKAGES[@]}" && return
    echo "Installing packages."
    apt-get -qq update
    if apt-get --simulate install "${PI_PACKAGES[@]}" &>/dev/null; then
        PACKAGES+=("${PI_PACKAGES[@]}")
    else
        echo "apt cannot install ${PI_PACKAGES[*]}, so the real pins will not work." \
            "Is this Raspberry Pi OS?" >&2
    fi
    apt_install "${PACKAGES[@]}"
}

make_user() {
    local group
    for group in uno-moo audio gpio spi; do
        groupadd --system --force "$group"
    done
    id uno-moo &>/dev/null ||
        useradd --system --gid uno-moo --home-dir "$DATA" --shell /usr/sbin/nologin uno-moo
    usermod --append --groups audio,gpio,spi uno-moo
    install -d -o uno-moo -g uno-moo -m 750 "$DATA" "$DATA/sounds"
    [[ -e $SETTINGS ]] || put 644 docs/uno-moo.toml "$SETTINGS"
}

choose_sound_card() {
    # A barn whose card has no name finds any USB speaker, and so needs no file edited for another.
    [[ -z ${FIRST_START:-} ]] || return 0
    local card cards=/proc/asound
    # In a chroot, the cards that show are another machine's.
    systemd_is_running || cards=/nonexistent
    card=$(/usr/bin/python3 -I systemd/sound_card.py "$SETTINGS" "$cards")
    if [[ $card == MAX98357A && ! -e $cards/$card ]]; then turn_amplifier_on; fi
}

turn_amplifier_on() {
    if [[ ! -f $BOOT_CONFIG ]]; then
        echo "There is no $BOOT_CONFIG, so the amplifier was not turned on." >&2
    elif ! grep -q '^dtoverlay=max98357a' "$BOOT_CONFIG"; then
        printf '\n[all]\ndtoverlay=max98357a,no-sdmode\n' >>"$BOOT_CONFIG"
        reboot_needed=yes
    fi
}

# Each install builds a venv of its own beside the working one, which a failure leaves alone.
build_venv() {
    echo "Building the barn."
    new_venv=$(mktemp -d "$VENV-XXXXXX")
    chmod 755 "$new_venv"
    /usr/bin/python3 -m venv --system-site-packages "$new_venv"
    local pip=("$new_venv/bin/python" -I -m pip install --quiet --disable-pip-version-check
        --no-cache-dir --only-binary=:all:)
    # Every library has a 64-bit wheel on PyPI, so piwheels could only fail. pip ignores an empty value.
    if [[ $(getconf LONG_BIT) == 64 ]] && grep -qs piwheels /etc/pip.conf; then
        export PIP_EXTRA_INDEX_URL=" "
    fi
    "${pip[@]}" --constraint systemd/constraints.txt .
    # Its dependencies would put RPi.GPIO in front of rpi-lgpio.
    "${pip[@]}" --no-deps mfrc522==0.0.7
    "$new_venv/bin/python" -I -W ignore -c 'import firmware.service.run'
    echo status | "$new_venv/bin/uno-moo" play - --config "$SETTINGS" >/dev/null
}

turn_spi_on() {
    [[ ! -e /dev/spidev0.0 ]] || return 0
    local config=$BOOT_CONFIG
    if command -v raspi-config >/dev/null; then
        raspi-config nonint do_spi 0
        udevadm settle || true
    elif [[ -f $config ]]; then
        # [all] ends any section that is for one model only.
        grep -q '^dtparam=spi=on' "$config" || printf '\n[all]\ndtparam=spi=on\n' >>"$config"
    else
        echo "There is no $config, so SPI was not turned on." >&2
        return
    fi
    [[ -e /dev/spidev0.0 ]] || reboot_needed=yes
}

# It runs before every other service, and can wait minutes for a network. Once it has applied
# Imager's settings it has no more to do.
turn_cloud_init_off() {
    if [[ -e /var/lib/cloud/instance/boot-finished && -d /etc/cloud && ! -e $NO_CLOUD_INIT ]]; then
        echo "uno-moo turned cloud-init off, so that the barn starts with no network." |
            tee "$NO_CLOUD_INIT"
    fi
}

# With power saving on, the Pi misses the phone's questions.
steady_the_wifi() {
    [[ -d ${NO_POWER_SAVING%/*} ]] || return 0
    printf '[connection]\nwifi.powersave=2\n' >"$NO_POWER_SAVING"
    if systemd_is_running; then iw dev wlan0 set power_save off &>/dev/null || true; fi

    # netplan's files are rewritten at each start, so a cut during the boot can empty them.
    local file kept='' country
    for file in /run/NetworkManager/system-connections/netplan-*.nmconnection; do
        if systemd_is_running && grep -qsx type=wifi "$file"; then
            install -m 600 "$file" "/etc/NetworkManager/system-connections/kept-${file##*/netplan-}"
            kept=yes
        fi
    done
    for file in ${kept:+/etc/netplan/*.yaml}; do
        grep -qs wifis: "$file" || continue
        country=$(sed -n 's/^ *regulatory-domain: *\W\?\([A-Z][A-Z]\).*/\1/p;T;q' "$file")
        [[ -z $country ]] ||
            echo "options cfg80211 ieee80211_regdom=$country" >/etc/modprobe.d/wifi-country.conf
        sync
        mv "$file" "$file.before-uno-moo"
    done
}

# The greeting waits for the speaker and the reader, so udev goes ahead of the rest of the boot.
hurry_udev() {
    mkdir -p "${UDEV_FIRST%/*}"
    printf '[Service]\nStartupCPUWeight=2000\nStartupIOWeight=2000\n' >"$UDEV_FIRST"
}

# Takes the mode, the file and its place.
put() {
    plain "$2" >"$3.next"
    chmod "$1" "$3.next"
    sync "$3.next"
    mv -T "$3.next" "$3"
}

# The link moves in one step, and only to a venv that is safely on the card.
switch_to() {
    sync --file-system "$PREFIX"
    ln -sfn "$1" "$VENV.next"
    mv -T "$VENV.next" "$VENV"
    put 755 systemd/uno-moo.sh "$COMMAND"
    local unit
    for unit in "$1"/uno-moo*; do put 644 "$unit" "$UNITS/${unit##*/}"; done
    systemctl --quiet enable uno-moo.service
    sync --file-system "$PREFIX"
    if systemd_is_running; then systemctl daemon-reload; fi
}

start_barn() {
    local old_venv
    old_venv=$(readlink "$VENV" || true)
    cp systemd/{*.service,*.socket,wifi.py} "$new_venv"
    chmod 644 "$new_venv/wifi.py"
    switch_to "$new_venv"
    if [[ $reboot_needed ]]; then
        outcome="Installed. The Pi needs a restart: run \`sudo reboot\`, and the barn starts by itself."
    elif ! systemd_is_running; then
        outcome="Installed. The barn starts at the next boot."
    elif systemctl restart uno-moo.service; then
        outcome="Installed. The barn is running, and starts by itself at every boot."
    else
        journalctl --unit uno-moo.service --lines 10 --no-pager --output cat >&2 || true
        if [[ $old_venv ]]; then
            switch_to "$old_venv"
            if systemctl restart uno-moo.service; then die "The new barn did not start."; fi
            # Neither starts, so the fault is not in the new code.
            switch_to "$new_venv"
        fi
        die "Installed, but the barn did not start. Run \`sudo uno-moo doctor\`."
    fi
}

tidy() {
    local venv
    for venv in "$VENV"-*; do
        [[ $venv -ef $VENV ]] || rm -rf "$venv"
    done
}

finish() {
    if [[ $1 -ne 0 && -e $VENV && ! $new_venv -ef $VENV ]]; then
        echo "The upgrade failed. The barn that was installed before is still in place." >&2
    fi
    tidy
}

check_machine
trap 'finish $?' EXIT
ask_about_animals
install_packages
make_user
choose_sound_card
build_venv
turn_spi_on
turn_cloud_init_off
steady_the_wifi
hurry_udev
start_barn
if [[ ${ANIMALS:-} == yes ]]; then
    run_script animal-sounds ||
        echo "The barn keeps its own animal sounds. Try \`sudo make animal-sounds\` later." >&2
fi
echo "$outcome"
