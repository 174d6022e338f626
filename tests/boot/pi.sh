# shellcheck shell=bash
# Part of run.sh: the same Debian on qemu's Raspberry Pi 3 A+, with the kernel's own GPIO and SPI.
# That machine has no reader on its SPI bus, and cannot press a button.

# shellcheck disable=SC2154 # run.sh sets root and work.
build_pi_disk() {
    local units=$root/etc/systemd/system
    # Raspberry Pi OS has these two packages and this rule, and Debian does not.
    logged inside env DEBIAN_FRONTEND=noninteractive apt-get -y install --no-install-recommends \
        gcc libc6-dev python3-dev swig
    logged inside env PYPI=1 /opt/uno-moo/venv/bin/pip install \
        --target /usr/lib/python3/dist-packages lgpio==0.2.2.0 rpi-lgpio==0.6
    printf 'SUBSYSTEM=="%s", GROUP="%s", MODE="0660"\n' gpio gpio spidev spi \
        >"$root/etc/udev/rules.d/99-pi.rules"
    sed -i '/^Environment/d' "$units/uno-moo.service.d/standins.conf"
    sed -i '/dev-hvc0/d; s|/dev/hvc0|/dev/ttyAMA0|' "$units/boot-test.service"
    logged mkfs.ext4 -q -L pi -d "$root" "$work/pi-disk" 4G

    # This does what a Pi's own firmware does, for `dtparam=spi=on` and for every board.
    local tree=$work/pi.dtb spi=/soc/spi@7e204000
    cp "$root"/usr/lib/linux-image-*/broadcom/bcm2837-rpi-3-a-plus.dtb "$tree"
    fdtput -t s "$tree" $spi status okay
    fdtput -p -t s "$tree" $spi/spidev@0 compatible rohm,dh2228fv
    fdtput "$tree" $spi/spidev@0 reg 0
    fdtput -p -t x "$tree" /system linux,revision 9020e0
    # Without a seed, udev waits for randomness that never comes.
    # shellcheck disable=SC2046 # Each byte is an argument.
    fdtput -p -t bx "$tree" /chosen rng-seed $(od -An -v -tx1 -N64 /dev/urandom)
    # qemu lacks part of the power controller, and the kernel would panic on reading it.
    fdtput -t s "$tree" /soc/watchdog@7e100000 status disabled
    # The report takes the serial port that Bluetooth would have.
    fdtput -r "$tree" /soc/serial@7e201000/bluetooth
    fdtput -t s "$tree" /aliases serial0 /soc/serial@7e201000
}

boot_pi() {
    touch "$work/report-pi"
    qemu-system-aarch64 -machine raspi3ap -accel tcg -display none -monitor none -no-reboot \
        -serial "file:$work/report-pi" -serial "file:$work/console-pi" \
        -drive "file=$work/pi-disk,format=raw,if=sd" -dtb "$work/pi.dtb" \
        -kernel "$root/vmlinuz" -initrd "$root/initrd.img" \
        -append "root=LABEL=pi rootwait rw console=ttyS1 quiet panic=-1 BOOT_TEST=pi" &
    watch_boot pi "pull the plug"
}
