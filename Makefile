PYTHON ?= python3
BIN := "$(CURDIR)"/.venv/bin
INSTALLED := .venv/.installed
DEV_INSTALLED := .venv/.dev-installed
# The package as a wheel lays it out, made of links, for the tools that cannot follow `package-dir`.
TREE := build/tree

.PHONY: bundle test lint types imports pytest format tree

# For example: make bundle ARGS="--model kimi-k3 --tp 8"
bundle: $(INSTALLED)
	$(BIN)/kda-aot build $(ARGS)

test: lint types imports pytest

lint: $(DEV_INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .

types: $(DEV_INSTALLED) tree
	cd $(TREE) && $(BIN)/mypy --config-file ../../pyproject.toml --cache-dir ../../.mypy_cache kda_aot

imports: $(DEV_INSTALLED) tree
	cd $(TREE) && $(BIN)/lint-imports --no-cache ../../pyproject.toml

pytest: $(DEV_INSTALLED)
	$(BIN)/pytest --numprocesses auto --maxprocesses 8 --dist loadfile $(ARGS)

format: $(DEV_INSTALLED)
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

tree:
	rm -rf $(TREE)
	mkdir -p $(TREE)/kda_aot
	ln -s "$(CURDIR)"/kda_aot/[a-z]* "$(CURDIR)"/kda_aot/__init__.py "$(CURDIR)"/cli "$(CURDIR)"/kernels $(TREE)/kda_aot

.venv/bin/python:
	$(PYTHON) -m venv .venv

$(INSTALLED): pyproject.toml | .venv/bin/python
	$(BIN)/python -m pip install --editable .
	touch $@

$(DEV_INSTALLED): pyproject.toml | .venv/bin/python
	$(BIN)/python -m pip install --editable ".[dev]"
	touch $@ $(INSTALLED)
