# Every target installs what it needs into .venv and web/node_modules. Node comes from PyPI.
PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
export PATH := $(BIN):$(PATH)
# Python compiles a module when it is first used, and must keep that: the tests start it often.
unexport PYTHONDONTWRITEBYTECODE

INSTALL := "$(BIN)/python" -m pip install --quiet --no-compile --constraint constraints.txt --editable
NPM := cd web && "$(BIN)/npm"
# Tests spend much of their time waiting, so three of them keep two cores busy.
PYTEST := "$(BIN)/pytest" --quiet --numprocesses 3 --dist worksteal
SITE := src/tilenook/site/built/index.html
SOURCES := $(shell find src web/src web/public web/build web/bundle -name built -prune -o -name __pycache__ -prune -o -type f -print) \
	web/index.html $(wildcard web/*.config.ts) tools/pack_engine.py

# A build that fails half way must not look finished.
.DELETE_ON_ERROR:
.PHONY: run dev build test release lint vitest unit servers browser browsers screen-reader services bench format types messages wheel constraints chromium clean

run: build ## Serve the app. ARGS="--port 9000" passes options on.
	"$(BIN)/tilenook" serve $(ARGS)

dev: web/node_modules/.installed ## Serve the app, reloading on edits to Python or TypeScript.
	$(NPM) run dev -- $(ARGS)

build: $(SITE)

test: ## Every check but the slow ones of `make release`.
	$(MAKE) --jobs 2 lint vitest
	$(MAKE) services
	$(PYTEST) -m 'not release' --ignore=tests/browser
	$(MAKE) browser

release: build chromium services ## Check the wheel, proxies, an update to a new build and killed servers.
	$(PYTEST) -m release

lint: .venv/.dev web/node_modules/.installed
	"$(BIN)/ruff" check
	"$(BIN)/ruff" format --check
	"$(BIN)/mypy"
	"$(BIN)/lint-imports" --no-cache --no-logo
	"$(BIN)/python" -m tools.typescript_types --check
	$(NPM) run messages -- --check
	$(NPM) run check

vitest: .venv/.dev build
	$(NPM) test

unit: vitest
	$(PYTEST) -m 'not release' $(addprefix --ignore=tests/,browser rooms classes sync database)

servers: build services
	$(PYTEST) -m 'not release' tests/rooms tests/classes tests/sync tests/database

browser: build chromium services
	$(PYTEST) -m 'not release' tests/browser

browsers: .venv/.dev build ## Play each game in Firefox and WebKit.
	"$(BIN)/python" -m tools.other_browsers

screen-reader: build chromium ## Play each game by what Orca says. ONLY=name plays one.
	"$(BIN)/python" -m tools.screen_reader $(ONLY)

bench: build chromium services ## Measure speed and size. ONLY=name runs one; BESIDE=commit compares.
	"$(BIN)/python" -m benchmarks $(ONLY) $(BESIDE:%=--beside %)

format: .venv/.dev web/node_modules/.installed
	"$(BIN)/ruff" format
	"$(BIN)/ruff" check --fix
	$(NPM) run format

types: .venv/.web ## Write TypeScript's message types from the Python ones.
	"$(BIN)/python" -m tools.typescript_types

messages: web/node_modules/.installed ## Bring the catalogues in line with the TypeScript and Python source.
	$(NPM) run messages

wheel: .venv/.dev
	"$(BIN)/python" -m build --wheel

constraints: .venv/.dev ## Pin the Python packages again after editing pyproject.toml.
	"$(BIN)/uv" pip compile --quiet --universal --all-extras --no-header --no-annotate \
		--python-version 3.11 pyproject.toml --output-file constraints.txt

chromium: .venv/.dev
	"$(BIN)/python" -m tools.chromium

services: .venv/.dev
	"$(BIN)/python" -m tools.services

clean:
	rm -rf .venv dist web/node_modules web/.engine src/tilenook/site/built

.venv/bin/pip:
	$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "tilenook needs Python 3.11 or later; try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.web: pyproject.toml constraints.txt | .venv/bin/pip
	$(INSTALL) '.[web]'
	touch $@

.venv/.dev: .venv/.web
	$(INSTALL) '.[dev]'
	touch $@

web/node_modules/.installed: web/package-lock.json | .venv/.web
	$(NPM) ci --ignore-scripts
	touch $@

$(SITE): $(SOURCES) web/node_modules/.installed | .venv/.web
	$(NPM) run build
