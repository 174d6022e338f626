#!/usr/bin/env bash
# Installs the barn with nobody there. `vendor-data` has this run at each boot until it succeeds.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=systemd/common.sh
source <(tr -d '\r' <systemd/common.sh)

readonly NOTE=/boot/firmware/uno-moo.txt
readonly LOG=/var/log/uno-moo-install.log
# In seconds. A router that lost its power with the Pi needs a few minutes.
readonly NETWORK_PATIENCE=420
readonly AGAIN="Then put the card back in the Pi, and plug that in. It tries again by itself."

# Any computer can read the card's boot partition, and Notepad wants these line ends.
leave_a_note() {
    printf '%s\n' "$@" | sed 's/$/\r/' >"$NOTE"
    sync
}

chime() {
    /usr/bin/python3 -B -E -s -m systemd.chime "$1" || true
}

light() {
    pinctrl set 12,13,26 op "$1" 2>/dev/null
}

give_up() {
    leave_a_note "The barn is not installed yet." "" "Cause: $1" "Remedy: $2" "$AGAIN" "" \
        "For a bug report, this is how it ended:" "$(tail -n 25 "$LOG")"
    chime failed
    while light dh && sleep 1 && light dl; do sleep 1; done
    exit 1
}

# This also waits for the clock, since apt takes no list that seems to come from the future.
wait_for_the_network() {
    # A cut can leave a list empty, and apt would not fetch it again.
    rm -rf /var/lib/apt/lists/*
    until apt-get -q --error-on=any update &>"$LOG"; do
        if ((SECONDS >= NETWORK_PATIENCE)); then
            grep -q 'not valid yet' "$LOG" && give_up "this network does not tell the Pi the time." \
                "use another network, such as a phone's hotspot. Write the card again to name it."
            give_up "the Pi cannot reach the internet." "see that your Wi-Fi is on, within reach, \
and has 2.4 GHz. If its name or password may be mistyped, write the card again with Imager 2.0 or \
later, and copy the two files again."
        fi
        sleep 10
    done
}

# A cut in the middle of a package leaves it half unpacked. dpkg then reports it as an error while
# it finishes the others, and only installing it again mends it.
finish_cut_packages() {
    local cut
    DEBIAN_FRONTEND=noninteractive dpkg --configure -a || true
    mapfile -t cut < <(dpkg-query -W -f '${db:Status-Eflag} ${binary:Package}\n' |
        sed -n 's/^reinstreq //p')
    apt_install --fix-broken --reinstall "${cut[@]}"
}

install_the_barn() {
    finish_cut_packages && FIRST_START=yes run_script install
}

leave_a_note "The barn is installing itself, which takes about 20 minutes." \
    "If you took this card out before the barn spoke, put it back and plug in. It starts afresh."
: >"$LOG"
chime started
[[ $(getconf LONG_BIT) == 64 ]] || give_up "this system is 32-bit." \
    "write the card again with Raspberry Pi OS Lite (64-bit), and copy the two files again."
wait_for_the_network
if [[ ! -e $DATA/barn.db ]]; then
    mkdir -p "$DATA"
    echo '{"full_volume": true, "to_do": "pairing"}' >"$DATA/tuning.json"
fi
if ! install_the_barn &>>"$LOG"; then
    grep -qiE 'no space left|enough free space' "$LOG" &&
        give_up "the card is full." "use a card of 8 GB or more."
    grep -q 'did not start' "$LOG" &&
        give_up "the barn was installed, but did not start." "check every wire against the guide."
    give_up "a download or a step of the install failed." \
        "move the Pi nearer to the router, and use the official power supply."
fi
leave_a_note "The barn is installed. It says its address and a code for your phone." \
    "If it is silent, plug the speaker into the socket marked USB, and turn up any knob on it."
systemctl --quiet disable uno-moo-first-start.service
sync
# The installer has left it stopped if the reader needs a restart.
systemctl --quiet is-active uno-moo.service || systemctl --no-block reboot
