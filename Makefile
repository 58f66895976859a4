PYTHON ?= python3
PORT ?= 8000

BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
CLIENT := src/wartable/server/client/index.html
NODE_MODULES := web/node_modules/.installed
CLIENT_SOURCES := $(shell find web -name node_modules -prune -o -type f \
	! -name openapi.json ! -name schema.ts -print)

.PHONY: run test lint format types bench stress wheel screenshots constraints clean

run: .venv/.run $(CLIENT)  ## Set up, serve the tabletop and open the browser
	$(BIN)/wartable serve --port $(PORT)

test: .venv/.dev $(CLIENT)  ## Set up and run every test
	cd web && npm test --silent
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(PYTEST_ARGS)

lint: .venv/.dev types  ## Linters, type checkers, the import check and the rule-id check
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python tools/check_rule_ids.py
	cd web && npm run --silent check

format: .venv/.dev $(NODE_MODULES)
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .
	cd web && npx biome check --write

types: .venv/.run $(NODE_MODULES)  ## Generate the client's types from the server's schema
	$(BIN)/python -m wartable.server.openapi > web/openapi.json
	cd web && npm run --silent types

bench: .venv/.bench  ## Random playouts beside two peers, previews, and large games
	$(BIN)/python benchmarks/playouts.py
	$(BIN)/python benchmarks/previews.py
	$(BIN)/python benchmarks/scale.py
	$(BIN)/python benchmarks/lab.py
	$(BIN)/python benchmarks/budgets.py
	$(BIN)/python benchmarks/environments.py

stress: .venv/.stress  ## Kill, fill, fuzz and load a server, as docs/hosting.md reports
	$(BIN)/python -m benchmarks.kills
	$(BIN)/python -m benchmarks.stored
	$(BIN)/python -m benchmarks.fuzz
	$(BIN)/python -m benchmarks.api
	$(BIN)/python -m benchmarks.load

wheel: .venv/.dev  ## Build an sdist and a wheel into dist/
	$(BIN)/python -m build

screenshots: .venv/.dev $(CLIENT)  ## Retake the pictures in docs/images/
	$(BIN)/python -m tools.screenshots

constraints:  ## Pin the newest version of every Python dependency
	$(PYTHON) -m venv --clear .venv/pins
	.venv/pins/bin/python -m pip install --quiet --editable '.[dev,bench,stress]'
	.venv/pins/bin/python -m pip freeze --exclude-editable > constraints.txt
	rm -rf .venv/pins

clean:
	rm -rf .venv dist web/node_modules $(dir $(CLIENT))

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "wartable needs Python 3.11 or later. Name one with: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --editable .
	@touch $@

.venv/.dev .venv/.bench .venv/.stress: .venv/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --editable '.[$*]'
	@touch $@ .venv/.run

$(NODE_MODULES): web/package.json web/package-lock.json
	@command -v npm > /dev/null || { echo "wartable needs Node 20 or later to build its client." >&2; exit 1; }
	cd web && npm ci --no-audit --no-fund
	@touch $@

$(CLIENT): $(NODE_MODULES) $(CLIENT_SOURCES)
	cd web && npm run --silent build
