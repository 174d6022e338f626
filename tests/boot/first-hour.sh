# shellcheck shell=bash
# Part of run.sh: a card as Imager writes it, which first_hour.py then boots and uses as a builder.
# Its only parts of the project are `vendor-data`, the zip, and the stand-ins for the hardware.

# shellcheck disable=SC2154 # run.sh sets bare and work.
first_hour() {
    local root=$work/card units=$work/card/etc/systemd/system
    cp -a "$bare" "$root"
    cp /etc/ssl/certs/ca-certificates.crt "$root/etc/ssl/certs"
    ln -sf /run/NetworkManager/resolv.conf "$root/etc/resolv.conf"
    : >"$root/etc/machine-id"

    # These are as Raspberry Pi OS has them, but that piwheels is at an address that leads nowhere.
    mkdir -p "$root/boot/firmware"
    echo 'LABEL=bootfs /boot/firmware vfat defaults 0 2' >"$root/etc/fstab"
    printf '%s\n' 'datasource_list: [NoCloud, None]' 'ssh_genkeytypes: []' \
        'datasource: {NoCloud: {seedfrom: "file:///boot/firmware"}}' \
        >"$root/etc/cloud/cloud.cfg.d/99_raspberry-pi.cfg"
    echo 'network: {version: 2, renderer: NetworkManager}' |
        install -D -m 600 /dev/stdin "$root/usr/lib/netplan/00-network-manager-all.yaml"
    # Only newer images have this. It is taken away after the first boot, which no file of ours
    # can help, so that the later boots are those of an older image.
    printf '[Unit]\nRequiresMountsFor=/boot/firmware\n' |
        install -D -m 644 /dev/stdin "$units/cloud-init-main.service.d/newer.conf"
    printf '[global]\nextra-index-url=https://piwheels.invalid/simple\n' >"$root/etc/pip.conf"
    printf '#!/bin/sh\necho "$*" >>/run/pinctrl\n' | install /dev/stdin "$root/usr/bin/pinctrl"

    # Three radios: the barn's, a phone's and a router's.
    echo mac80211_hwsim >"$root/etc/modules-load.d/radios.conf"
    echo 'options mac80211_hwsim radios=3' >"$root/etc/modprobe.d/radios.conf"
    install -D -t "$root/srv/uno-moo/tests/boot" tests/boot/agent.py
    cp -r tests/standins "$root/srv/uno-moo/tests"
    chmod -R a+rX "$root/srv"
    install -D -m 644 tests/boot/standins.conf "$units/uno-moo.service.d/standins.conf"
    # The builder has swapped red and green.
    echo 'Environment=RIG_RGB=13,12,26' >>"$units/uno-moo.service.d/standins.conf"
    # An emulated machine takes several times as long as a Pi to find its speaker.
    printf '%s\n' Environment=DEVICES_DUE=280 TimeoutStartSec=300 \
        >>"$units/uno-moo.service.d/standins.conf"
    echo 'p /run/rig-control 0644' >"$root/etc/tmpfiles.d/rig.conf"
    printf '%s\n' '[Service]' 'ExecStart=/usr/bin/python3 /srv/uno-moo/tests/boot/agent.py' \
        >"$units/agent.service"
    ln -s ../agent.service "$units/multi-user.target.wants/"
    # The machine's clock is right already.
    ln -s /dev/null "$units/systemd-timesyncd.service"
    mkfs.ext4 -q -d "$root" "$work/card-root" 4G >/dev/null

    local seed=$work/seed
    mkdir "$seed"
    printf '%s\n' 'instance-id: imager' 'dsmode: local' >"$seed/meta-data"
    printf '%s\n' '#cloud-config' 'hostname: barn' 'users: [{name: farmer}]' 'runcmd: [[sync]]' \
        >"$seed/user-data"
    cat >"$seed/network-config" <<'END'
network:
  version: 2
  renderer: NetworkManager
  ethernets:
    eth0: {dhcp4: true, optional: true}
  wifis:
    wlan0:
      dhcp4: true
      optional: true
      regulatory-domain: GB
      access-points: {Home: {password: "at home 1"}}
END
    echo '#dtparam=spi=on' >"$seed/config.txt"
    cp systemd/vendor-data "$seed"
    mkfs.vfat -C -F 32 -n bootfs "$work/card-boot" 524288 >/dev/null 2>&1
    mcopy -i "$work/card-boot" "$seed"/* ::
    make --silent zip ZIP="$work/uno-moo.zip"

    .venv/bin/python -u -m tests.boot.first_hour "$work" "$CONSOLE" "${MACHINE[@]}"
}
