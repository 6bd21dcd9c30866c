# Every target makes the virtual environment it needs.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := CRAB_NO_COMPILE=1 $(BIN)/pip install --quiet --constraint constraints.txt
TEST_TOOLS := hypothesis import-linter mypy pytest pytest-xdist setuptools
NEW_ENOUGH := import sys; sys.version_info >= (3, 11) or sys.exit(1)
uncompile = find $(1) \( -name '*.so' -o -name native.sha256 \) -delete

.PHONY: play bench test check floors fidelity speed wine lan-trials build compiled clean

play: build
	$(BIN)/crab play

bench: build
	$(BIN)/crab bench advisor

# Without bytecode, each process that a test starts would compile PyTorch's source again.
test: .venv/dev build
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --quiet --numprocesses auto

check: .venv/dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	PYTHONPATH=agents:training $(BIN)/lint-imports

# The tests, with each dependency at the lowest version that pyproject.toml allows. The test
# tools go in first, or they would raise what they share with the project.
floors: .venv/base build
	$(BIN)/pip install --quiet uv
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python .venv/floors
	$(BIN)/uv pip install --quiet --python .venv/floors --constraint constraints.txt $(TEST_TOOLS)
	CRAB_NO_COMPILE=1 $(BIN)/uv pip install --quiet --python .venv/floors \
		--upgrade --resolution lowest-direct --editable '.[llm,offline,train]'
	.venv/floors/bin/pytest --quiet --numprocesses auto

fidelity: build
	$(BIN)/python -m tests.fidelity

speed: .venv/dev build
	$(BIN)/crab speed

# Outside .ci/run: it downloads a Python and wheels for Windows. See docs/platforms.md.
wine: .venv/base
	$(INSTALL) pytest
	$(BIN)/pytest --verbose --capture=no tools/wine/checks.py

# Outside .ci/run: it makes network namespaces, so it needs Linux and root. See docs/lan.md.
lan-trials: .venv/dev build
	unshare --net $(BIN)/pytest --verbose --capture=no tools/lan/checks.py

# Each simulation is compiled if it has changed, and the two side by side.
build: .venv/base
	@$(MAKE) --silent $(if $(filter -j%,$(MAKEFLAGS)),,--jobs 2) compiled

compiled: .venv/built-crabminer .venv/built-routing

.venv/built-crabminer: PACKAGE := crab_env/sim
.venv/built-crabminer: $(shell find crab_env/sim -name '*.py')
.venv/built-routing: PACKAGE := crab_env/routing/sim
.venv/built-routing: $(shell find crab_env/routing/sim -name '*.py')
.venv/built-crabminer .venv/built-routing: setup.py
	@echo "Compiling $(PACKAGE), which takes up to a few minutes."
	$(call uncompile,$(PACKAGE))
	rm -rf $@ $@.build
	CRAB_COMPILE_ONLY=$(PACKAGE) $(BIN)/python setup.py --quiet \
		build --build-base $@.build build_ext --inplace
	rm -rf $@.build
	@touch $@

.venv/base: pyproject.toml constraints.txt
	@$(PYTHON) -c '$(NEW_ENOUGH)' || { \
		echo "crab-env needs Python 3.11 or later. Name one: make PYTHON=python3.12" >&2; exit 1; }
	$(BIN)/python -c '$(NEW_ENOUGH); import pip' 2>/dev/null || $(PYTHON) -m venv --clear .venv
	$(INSTALL) --editable . mypy setuptools
	@touch $@

.venv/dev: .venv/base
	$(INSTALL) --no-compile --editable '.[dev,llm,offline,train]'
	@touch $@

# The simulations run uncompiled after this, so an edit shows at once.
clean:
	rm -rf build .venv/built-*
	$(call uncompile,crab_env)
