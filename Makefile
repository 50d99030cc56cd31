PYTHON ?= python3
BIN := "$(CURDIR)"/.venv/bin
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 8 --dist loadfile
INSTALLED := .venv/.installed
DEV_INSTALLED := .venv/.dev-installed
# The package as a wheel lays it out, made of links, for the tools that cannot follow `package-dir`.
TREE := build/tree
# Most builds of torch bring a Triton, and PyPI's must not go over ROCm's.
ENSURE_TRITON := $(BIN)/python -c "import triton.language" 2>/dev/null || $(BIN)/python -m pip install --editable ".[build]"

.PHONY: bundle test test-retargeted test-engines test-servers test-spills lint types imports pytest format tree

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
	$(PYTEST) $(ARGS)

# The GPU tests on an H100 that stands in for each of these, by running its PTX. All are tried, even if one fails.
RETARGET ?= sm80 sm86 sm89

test-retargeted: $(DEV_INSTALLED)
	status=0; for target in $(RETARGET); do \
		KDA_AOT_RETARGET=$$target $(PYTEST) -m gpu $(ARGS) || status=1; \
	done; exit $$status

# The plugins against the real engines, on the CPU. Each release gets an environment of its own, of about 10 GB; of the
# older ones only the source is checked. ENGINES picks by name or release, as in ENGINES="vllm sglang-1.0.1".
ENGINES ?= vllm sglang
ENGINE_ENVS ?= .venv-engines
ENGINE_PIP ?= $(BIN)/python -m pip --python $(@D)/bin/python install
PICK = $(filter $(ENGINES) $(ENGINES:%=%-%),$(1))
RELEASES := $(call PICK,vllm-0.35.0 sglang-0.5.23 sglang-1.0.1)
OLDER_RELEASES := $(call PICK,vllm-0.34.0 sglang-0.5.22)

test-engines: $(RELEASES:%=$(ENGINE_ENVS)/%/.installed) $(OLDER_RELEASES:%=$(ENGINE_ENVS)/%/.unpacked)
	set -e; for release in $(OLDER_RELEASES); do \
		KDA_AOT_TEST_ENGINE=$${release%-*} KDA_AOT_TEST_SOURCE_ONLY=1 PYTHONPATH=$(ENGINE_ENVS)/$$release \
		$(BIN)/pytest tests/engines/test_source.py; \
	done
	set -e; for release in $(RELEASES); do \
		KDA_AOT_TEST_ENGINE=$${release%-*} TRITON_INTERPRET=1 CUDA_VISIBLE_DEVICES= \
		$(ENGINE_ENVS)/$$release/bin/python -m pytest tests/engines $(ARGS); \
	done

$(ENGINE_ENVS)/%/.installed: pyproject.toml | $(DEV_INSTALLED)
	$(PYTHON) -m venv $(@D)
	$(ENGINE_PIP) --no-deps $(subst -,==,$*)
	$(@D)/bin/python tests/engines/requirements.py $(firstword $(subst -, ,$*)) > $(@D)/requirements.txt
	$(ENGINE_PIP) --requirement $(@D)/requirements.txt pytest --editable ".[build]"
	touch $@

$(ENGINE_ENVS)/%/.unpacked: | $(DEV_INSTALLED)
	$(BIN)/python -m pip install --no-deps --no-compile --upgrade --target $(@D) $(subst -,==,$*)
	touch $@

# Live servers on a GPU, with the plugin and without. PYTHON must have kda-aot and vLLM, or SGLang with
# ARGS="--engine sglang". ARGS=--help lists the options.
test-servers:
	$(PYTHON) -m tests.servers $(ARGS)

# Compiles the default plans of every preset for every target, which takes a CPU hour or two. ARGS="-k sm120" picks one.
test-spills: $(DEV_INSTALLED)
	$(BIN)/pytest tests/compile/survey_spills.py $(ARGS)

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
	$(ENSURE_TRITON)
	touch $@

$(DEV_INSTALLED): pyproject.toml | .venv/bin/python
	$(BIN)/python -m pip install --editable ".[dev]"
	$(ENSURE_TRITON)
	touch $@ $(INSTALLED)
