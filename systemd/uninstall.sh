#!/usr/bin/env bash
# Removes the barn's code and unit. Its user stays, because it owns the data.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=systemd/common.sh
source <(tr -d '\r' <systemd/common.sh)

need_root uninstall
if [[ -e $UNIT ]]; then
    if systemd_is_running; then systemctl stop uno-moo.service 'uno-moo-wifi*'; fi
    systemctl --quiet disable uno-moo.service
fi
rm -rf "$UNITS"/{,multi-user.target.wants/}uno-moo*.{service,socket} "$COMMAND" "$PREFIX" \
    "$NO_POWER_SAVING" "$UDEV_FIRST" /usr/local/sbin/uno-moo-first-start \
    "$UNITS/cloud-init-local.service.d/uno-moo.conf"
if grep -qs ^uno-moo "$NO_CLOUD_INIT"; then rm "$NO_CLOUD_INIT"; fi
if systemd_is_running; then systemctl daemon-reload; fi
echo "The barn is removed. Tags, games and sounds stay in $DATA, and settings in $SETTINGS."
