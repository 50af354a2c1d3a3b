PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test test-all lint odds screenshots

play: .venv/.play
	$(BIN)/hmf

test: .venv/.dev
	$(BIN)/pytest -n auto -m "not slow"

test-all: .venv/.dev
	$(BIN)/pytest -n auto

# The checks load the settings, so they get a data folder of their own.
lint: export HMF_DATA_DIR := $(CURDIR)/.venv/lint-data
lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run

odds: .venv/.dev
	$(BIN)/python -m games.engine.odds.shipping

screenshots: .venv/.dev
	$(BIN)/python -m tests.browser.screenshots

# It stands for a whole .venv: without python3-venv, making one fails halfway and leaves a python that has no pip.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: try make PYTHON=python3.11")'
	$(PYTHON) -m venv --clear .venv

.venv/.play: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/.play
