PYTHON ?= python3
BOARD ?= pico-lcd-1.3
VENV := .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
PYTEST := $(BIN)/python -m pytest -n auto --dist worksteal
STUB_VERSION := 1.29.*
PORTS := rp2 esp32

.PHONY: run test test-slow flash bench lint micropython

run: $(VENV)/.has-run
	$(BIN)/tetrapad sim --board $(BOARD)

test: $(VENV)/.has-test micropython
	$(PYTEST) -m "not slow" $(ARGS)

test-slow: $(VENV)/.has-test micropython
	$(PYTEST) -m slow $(ARGS)

# This file's own BOARD must not replace the one that is installed.
flash: $(VENV)/.has-run
	$(BIN)/tetrapad flash $(if $(filter-out file,$(origin BOARD)),--board $(BOARD)) $(if $(PORT),--port $(PORT)) $(ARGS)

bench: $(VENV)/.has-bench
	$(BIN)/python -m tetrapad_tools.bench $(ARGS)

lint: $(VENV)/.has-lint $(PORTS:%=.tools/stubs/%)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	for port in $(PORTS); do \
		MYPYPATH=.tools/stubs/$$port $(BIN)/mypy --custom-typeshed-dir .tools/stubs/$$port --no-site-packages \
			--cache-dir .mypy_cache/$$port lib firmware || exit; \
	done

# Finding none is no error here: the tests that need one then skip, and say so.
micropython:
	@[ -n "$$MICROPYTHON" ] || command -v micropython >/dev/null || [ -x .tools/conda/bin/micropython ] \
		|| [ -d .tools/npm/node_modules/@micropython ] \
		|| { command -v micromamba >/dev/null \
			&& micromamba create --quiet --yes --prefix "$(CURDIR)/.tools/conda" --channel conda-forge micropython; } \
		|| { command -v npm >/dev/null \
			&& npm install --silent --prefix .tools/npm @micropython/micropython-webassembly-pyscript; } \
		|| echo "Could not get MicroPython through micromamba or npm."

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.has-run: pyproject.toml | $(BIN)/python
	$(PIP) --editable .
	@touch $@

$(VENV)/.has-%: pyproject.toml | $(BIN)/python
	$(PIP) --editable '.[$*]'
	@touch $@

# Outside the virtual environment, where their `machine` and `time` would pass for the host's.
.tools/stubs/%: | $(BIN)/python
	$(PIP) --target $@ 'micropython-$*-stubs==$(STUB_VERSION)'
