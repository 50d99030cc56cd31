PYTHON ?= python3
BIN := "$(CURDIR)"/.venv/bin
INSTALLED := .venv/.installed
DEV_INSTALLED := .venv/.dev-installed
# The package as a wheel lays it out, made of links, for the tools that cannot follow `package-dir`.
TREE := build/tree

.PHONY: bundle test test-engines lint types imports pytest format tree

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

# The plugins against the real engines, on the CPU. Each gets an environment of its own, of about 10 GB.
ENGINES ?= vllm sglang
ENGINE_ENVS ?= .venv-engines
ENGINE_vllm := vllm==0.35.0
ENGINE_sglang := sglang==0.5.23

test-engines: $(ENGINES:%=$(ENGINE_ENVS)/%/.installed)
	set -e; for engine in $(ENGINES); do \
		KDA_AOT_TEST_ENGINE=$$engine TRITON_INTERPRET=1 CUDA_VISIBLE_DEVICES= \
		$(ENGINE_ENVS)/$$engine/bin/python -m pytest tests/engines $(ARGS); \
	done

$(ENGINE_ENVS)/%/.installed: pyproject.toml
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install $(ENGINE_$*) pytest --editable .
	touch $@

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
