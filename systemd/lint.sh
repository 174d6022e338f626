#!/usr/bin/env bash
# Checks every shell script and the units. The barn need not be installed.
set -euo pipefail
cd "$(dirname "$0")/.."

# Scripts are found by name or first line. Hidden folders hold venvs and caches, but for .ci.
scripts=()
while IFS= read -r -d '' file; do
    if [[ $file == *.sh ]] || head -n 1 "$file" | grep -aqE '^#!.*[/ ](ba|da)?sh\b'; then
        scripts+=("$file")
    fi
done < <(find . -type d \( -name '.?*' ! -name .ci -o -name build \) -prune -o \
    -type f \( -name '*.sh' -o ! -name '*.*' \) -print0)
shellcheck --external-sources "${scripts[@]}"

# verify wants the command to exist, so it gets a copy of the unit that runs another.
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
sed 's|=/usr/local/bin/uno-moo |=/bin/true |' systemd/uno-moo.service >"$copy/uno-moo.service"
# Without --recursive-errors=no a misspelt key is only a warning.
cp systemd/uno-moo-wifi* "$copy"
systemd-analyze verify --recursive-errors=no "$copy"/*

# The threshold is in tenths: an exposure of 2.0 or more fails.
systemd-analyze security --offline=true --threshold=19 "$copy/uno-moo.service" | tail -n 1
