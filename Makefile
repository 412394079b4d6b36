PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test test-outside lint bench

run: .venv/installed
	$(BIN)/scorekeeper $(ARGS)

test: .venv/installed-dev
	$(BIN)/python tools/chromium.py
	$(BIN)/pytest -n 2 $(ARGS)

test-outside: .venv/installed-dev
	$(BIN)/python tools/outside.py
	$(BIN)/pytest -n 2 tests/outside $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

bench: .venv/installed-dev
	$(BIN)/python tools/chromium.py
	$(BIN)/python -m benchmarks $(ARGS)

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@ .venv/installed
