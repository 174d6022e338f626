SOUNDS_VENV := .venv-sounds
SOUNDS_PIP := $(SOUNDS_VENV)/bin/python -m pip install --quiet --disable-pip-version-check
SOUNDS_TOOL := $(SOUNDS_VENV)/bin/python -m tools.sounds $(if $(VOICES),--voices $(VOICES))

.PHONY: sounds check-voice voice-report spectrograms

sounds: $(SOUNDS_VENV)/.render ## Render new and changed clips; CLIPS="a b" forces those; VOICES=folder
	$(SOUNDS_TOOL) $(CLIPS)

check-voice: $(SOUNDS_VENV)/.check ## Have Whisper transcribe the new lines
	$(SOUNDS_TOOL) --check $(CLIPS)

voice-report: $(SOUNDS_VENV)/.render ## Print what Whisper has heard so far
	@$(SOUNDS_TOOL) --report

spectrograms: $(SOUNDS_VENV)/.render ## Draw the sounds into build/spectrograms.png
	$(SOUNDS_TOOL) --draw

$(SOUNDS_VENV)/.render: pyproject.toml
	$(PYTHON) -m venv $(SOUNDS_VENV)
	$(SOUNDS_PIP) -e '.[voice]' matplotlib
	@touch $@

$(SOUNDS_VENV)/.check: tools/sounds/requirements-check.txt $(SOUNDS_VENV)/.render
	$(SOUNDS_PIP) -r $<
	@touch $@
