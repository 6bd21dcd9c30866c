# Every target makes the virtual environment it needs.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := CRAB_NO_COMPILE=1 $(BIN)/pip install --quiet --constraint constraints.txt
SIM := $(shell find crab_env/sim -name '*.py')

.PHONY: play bench test check fidelity speed build clean

play: build
	$(BIN)/crab play

bench: build
	$(BIN)/crab bench advisor

test: .venv/dev build
	$(BIN)/pytest --quiet --numprocesses auto

check: .venv/dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	PYTHONPATH=agents:training $(BIN)/lint-imports

fidelity: build
	$(BIN)/python -m tests.fidelity

speed: .venv/dev build
	$(BIN)/crab speed

build: .venv/built

.venv/built: $(SIM) setup.py | .venv/base
	@echo "Compiling the simulation, which takes a minute or two."
	@$(MAKE) --silent clean
	$(BIN)/python setup.py --quiet build_ext --inplace
	@touch $@

.venv/base: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) --editable . mypy setuptools
	@touch $@

.venv/dev: .venv/base
	$(INSTALL) --no-compile --editable '.[dev,train]'
	@touch $@

# The simulation runs uncompiled after this, so an edit shows at once.
clean:
	rm -rf build .venv/built crab_env/sim/native.sha256
	find crab_env/sim -name '*.so' -delete
