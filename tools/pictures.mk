.PHONY: pictures doorstep

pictures: $(VENV)/.dev ## Redraw the decks, the wiring picture, the table card and the sample cards
	$(BIN)/python -m tools.deck_pictures
	$(BIN)/python -m tools.wiring_picture docs/wiring.svg
	$(BIN)/python -m tools.table_card docs/table-card.pdf
	$(BIN)/python -m tools.card_picture docs/cards.svg

# OpenSCAD needs a screen to draw pictures, and xvfb-run stands in where there is none.
doorstep: $(VENV)/.dev ## Render the doorstep's STL files, pictures and template; needs OpenSCAD
	$(if $(DISPLAY),,$(shell command -v xvfb-run >/dev/null && echo xvfb-run -a)) $(BIN)/python -m tools.doorstep build docs
