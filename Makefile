PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint benchmark screenshots

demo: .venv/installed
	$(BIN)/lastlook demo $(ARGS)

test: .venv/installed
	$(BIN)/pytest -q

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

benchmark: .venv/installed
	$(BIN)/python -m compileall -q checks tui
	$(BIN)/python -m tests.benchmarks.run $(ARGS)

screenshots: .venv/installed
	screenshots/take.sh

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@
