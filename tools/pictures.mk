.PHONY: pictures doorstep figures

pictures: $(VENV)/.dev ## Redraw the decks, the wiring picture, the table card, the sample cards and the first sheets
	$(BIN)/python -m tools.deck_pictures
	$(BIN)/python -m tools.wiring_picture docs
	$(BIN)/python -m tools.table_card docs/table-card.pdf
	$(BIN)/python -m tools.card_picture docs/cards.svg
	$(BIN)/python -m tools.first_sheets docs
	cp docs/table-card.pdf firmware/web/static

# OpenSCAD needs a screen to draw pictures, and xvfb-run stands in where there is none.
ON_A_SCREEN = $(if $(DISPLAY),,$(shell command -v xvfb-run >/dev/null && echo xvfb-run -a))

doorstep: $(VENV)/.dev ## Render the doorstep's STL files and template, and the pictures of it and the barn; needs OpenSCAD
	$(ON_A_SCREEN) $(BIN)/python -m tools.doorstep build docs
	$(ON_A_SCREEN) $(BIN)/python -m tools.barn pictures docs
	cp docs/doorstep-template.pdf firmware/web/static

figures: $(VENV)/.dev ## Write the figures to 3D-print into build/figures
	$(BIN)/python -m tools.barn figures build/figures
