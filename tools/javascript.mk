NODE_MODULES := tools/javascript/node_modules

.PHONY: lint-page

lint-page: $(VENV)/.dev $(NODE_MODULES)/.installed ## Lint the page's JavaScript, and check its types; needs npm
	$(NODE_MODULES)/.bin/biome lint --error-on-warnings --config-path tools/javascript firmware/web/static/*.js
	@mkdir -p build
	$(BIN)/python -m tools.javascript.view_schema >build/view.json
	$(NODE_MODULES)/.bin/json2ts --no-additionalProperties build/view.json build/view.d.ts
	$(NODE_MODULES)/.bin/tsc --project tools/javascript

$(NODE_MODULES)/.installed: tools/javascript/package-lock.json
	cd tools/javascript && npm ci --silent --ignore-scripts --no-audit --no-fund
	@touch $@
