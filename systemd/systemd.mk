.PHONY: install uninstall animal-sounds lint-system boot-test constraints

install: ## With sudo, on the Pi: install or upgrade the barn; ANIMALS=yes|no and CARD=name answer it
	@systemd/install.sh

uninstall: ## With sudo: remove the barn, but keep its data and settings
	@systemd/uninstall.sh

animal-sounds: ## With sudo: give the installed barn real animal recordings
	@systemd/animal-sounds.sh

lint-system: ## Check the shell scripts and the unit
	systemd/lint.sh

boot-test: ## With sudo: install into a fresh Debian and boot it under qemu; SUITE=bookworm|trixie ARCH=arm64|amd64
	tests/boot/run.sh

# pygame is left out, since a Pi takes it from apt.
constraints: ## Pin the newest version of each library, for the tests and the installer
	$(PYTHON) -m venv --clear build/newest
	build/newest/bin/pip install --quiet .
	(echo '# The versions that are tested and installed. `make constraints` writes this file.'; \
		build/newest/bin/pip freeze --exclude uno-moo --exclude pygame --exclude pygame-ce) >systemd/constraints.txt
