#!/usr/bin/env bash
# Gives the barn real animal recordings, from Debian's Tux Paint stamps (GPL-2+).
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=systemd/common.sh
source <(tr -d '\r' <systemd/common.sh)

PACKAGE=tuxpaint-stamps-default
STAMPS=./usr/share/tuxpaint/stamps/animals
declare -A RECORDINGS=(
    [cow]=mammals/bovines/cow.ogg
    [sheep]=mammals/bovines/sheep.ogg
    [pig]=mammals/pig.ogg
    [chicken]=birds/hen.ogg
    [dog]=mammals/dogs/dog.ogg
)

need_root animal-sounds
[[ -e $VENV ]] || die "The barn is not installed: run \`sudo make install\` first."
install -d -o uno-moo -g uno-moo -m 750 "$DATA/sounds"

wanted=()
members=()
for name in "${!RECORDINGS[@]}"; do
    own=$(find "$DATA/sounds/" -maxdepth 1 -regextype posix-extended \
        -iregex ".*/$name\.(ogg|wav|mp3|flac)" -print -quit)
    if [[ $own ]]; then
        echo "Keeping $own."
    else
        wanted+=("$name")
        members+=("$STAMPS/${RECORDINGS[$name]}")
    fi
done
[[ ${#wanted[@]} -gt 0 ]] || exit 0

# Not /tmp, which may be in memory: a Pi Zero has little.
work=$(mktemp -d -p /var/tmp)
trap 'rm -rf "$work"' EXIT
chmod 755 "$work"
install -d -o _apt "$work/download"
apt-get -qq update
# pygame would do, but it reads the sheep as empty.
apt_install sox libsox-fmt-base
(cd "$work/download" && apt-get -q download "$PACKAGE")
dpkg-deb --fsys-tarfile "$work"/download/*.deb | tar -x -C "$work" "${members[@]}"

for name in "${wanted[@]}"; do
    # Bass would only rattle a toy speaker, and the filter needs headroom.
    sox "$work/$STAMPS/${RECORDINGS[$name]}" -t s16 -c 1 -r 22050 - gain -6 highpass 140 |
        /usr/bin/python3 -B -E -s -m firmware.recordings.levelling >"$work/$name.wav"
    install -o uno-moo -g uno-moo -m 640 "$work/$name.wav" "$DATA/sounds/$name.part"
    sync "$DATA/sounds/$name.part"
    mv --no-clobber "$DATA/sounds/$name.part" "$DATA/sounds/$name.wav"
    echo "Added $DATA/sounds/$name.wav."
done

# The barn loads recordings as it starts.
if systemd_is_running; then systemctl try-restart uno-moo.service; fi
