PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

# More than there are cores, because the tests of the real barn spend their time waiting.
WORKERS := -n $$(($$(getconf _NPROCESSORS_ONLN) + 2)) --dist worksteal

.PHONY: play demo test compiled lint bench soak kills drift talk practice guessers growth limits damage test-lowest

play: $(VENV)/.play ## Play on the virtual barn
	@$(BIN)/uno-moo play --data-dir toy-data

demo: $(VENV)/.play ## Watch simulated children play
	@$(BIN)/uno-moo demo --hands hidden

# Bytecode is kept, so that pytest rewrites each test's asserts once and not in every worker.
test: compiled ## Run the tests
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest $(WORKERS)

# As on an installed barn. Without it, each barn that a test starts may have to compile itself.
compiled: $(VENV)/.dev
	@$(BIN)/python -m compileall -q engine hardware firmware tests/standins

bench: compiled ## Measure speed, CPU and memory in 20 minutes; needs libasound2-dev; PARTS="barn start" runs some
	test -d build/lgpio || $(PIP) --target build/lgpio lgpio==0.2.2.0
	$(CC) -shared -fPIC -o build/gpiochip.so tests/standins/gpiochip.c -ldl
	$(CC) -shared -fPIC -O2 -o build/sound_card.so tests/standins/sound_card.c -lasound
	$(PIP) --no-deps pi-rc522==2.3.0
	$(BIN)/python -m tests.bench.speed $(PARTS)

soak: $(VENV)/.dev ## Play 24 hours of table time through faults and abuse
	$(BIN)/python -m tests.bench.soak 24

kills: $(VENV)/.dev ## Kill the running barn at 200 random moments, and check what it lost
	$(BIN)/python -m tests.bench.kills 200

drift: $(VENV)/.dev ## Count the barn's mistakes with every kind of hands and every kind of children
	$(BIN)/python -m tests.bench.drift 1000

talk: $(VENV)/.dev ## Measure how much the barn talks, and how often it repeats itself
	$(BIN)/python -m tests.bench.talk

practice: $(VENV)/.dev ## Count the tries that half an hour of practice gives a group
	$(BIN)/python -m tests.bench.practice

guessers: $(VENV)/.dev ## Count the terms in which children who only have a trick meet a goal
	$(BIN)/python -m tests.bench.guessers 40

growth: compiled ## Time start-up, erasing and the report on years of records
	$(BIN)/python -m tests.bench.growth

limits: compiled ## Run every command and route, small and at the limits, under a memory cap; needs Linux and 8 GB of disk
	unshare --map-root-user --mount sh -c 'mount -t tmpfs -o size=16m tmpfs /tmp && $(BIN)/python -m tests.bench.limits build/limits $(PARTS)'

damage: $(VENV)/.dev ## Start the barn on 1,000 damaged data folders, and check what it lost
	$(BIN)/python -m tests.bench.damage 1000

test-lowest: ## Run the tests on the lowest versions that pyproject.toml allows; needs Debian 12's python3-pygame
	/usr/bin/python3 -m venv --system-site-packages .venv-lowest
	.venv-lowest/bin/pip install --quiet -e '.[dev]' $$(sed -n '/^dependencies/,/^]/ {/pygame/d; s/^ *"\([^>]*\)>=\([^";]*\).*/\1==\2/p}' pyproject.toml)
	.venv-lowest/bin/pip install --quiet --no-deps mfrc522==0.0.7
	.venv-lowest/bin/pytest $(WORKERS)

lint: $(VENV)/.dev ## Check style, types and imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(VENV)/.play: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "The barn needs Python 3.11 or later. Name one: make PYTHON=python3.13")'
	$(PYTHON) -m venv $(VENV)
	$(PIP) -e .
	@touch $@

# The tests run the real mfrc522 over stand-ins, so its own Pi-only dependencies stay out.
$(VENV)/.dev: $(VENV)/.play systemd/constraints.txt
	$(PIP) --constraint systemd/constraints.txt -e '.[dev]'
	$(PIP) --no-deps mfrc522==0.0.7
	@touch $@

include systemd/systemd.mk tools/tools.mk tools/pictures.mk tools/javascript.mk
