# The scripts may have lost their run bits, and gained Windows line ends.
RUN_SCRIPT = @bash -c "$$(tr -d '\r' <systemd/$@.sh)" systemd/$@.sh
ZIP ?= build/uno-moo.zip

.PHONY: zip install uninstall animal-sounds lint-system boot-test constraints

zip: ## Pack the last commit for a Pi's card
	mkdir -p $(dir $(ZIP))
	git archive --prefix=uno-moo/ --output=$(ZIP) HEAD

install: ## With sudo, on the Pi: install or upgrade the barn; ANIMALS=yes|no and CARD=name answer it
	$(RUN_SCRIPT)

uninstall: ## With sudo: remove the barn, but keep its data and settings
	$(RUN_SCRIPT)

animal-sounds: ## With sudo: give the installed barn real animal recordings
	$(RUN_SCRIPT)

lint-system: ## Check the shell scripts and the unit
	systemd/lint.sh

boot-test: $(VENV)/.dev ## With sudo: install into a fresh Debian and boot it under qemu; SUITE=bookworm|trixie ARCH=arm64|amd64
	tests/boot/run.sh

# pygame is left out, since a Pi takes it from apt.
constraints: ## Pin the newest version of each library, for the tests and the installer
	$(PYTHON) -m venv --clear build/newest
	build/newest/bin/pip install --quiet .
	(echo '# The versions that are tested and installed. `make constraints` writes this file.'; \
		build/newest/bin/pip freeze --exclude uno-moo --exclude pygame --exclude pygame-ce) >systemd/constraints.txt
