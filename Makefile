PYTHON ?= python3
TORCH_INDEX ?= https://download.pytorch.org/whl/cpu
LLAMA_INDEX ?= https://abetlen.github.io/llama-cpp-python/whl/$(if $(filter Darwin,$(shell uname)),metal,cpu)

BIN := .venv/bin
PIP := $(BIN)/python -m pip install --no-compile --constraint constraints.txt
PREBUILT := $(PIP) --no-deps --only-binary :all: --retries 0 --timeout 10 --index-url
TORCH := $(shell grep '^torch==' constraints.txt)
IDENTITY := -c 'import sys; print(sys.base_prefix, sys.version)'

.PHONY: run install test chromium

# Naming a Python other than the environment's rebuilds it. Naming none keeps it.
ifneq ($(origin PYTHON),file)
ifneq ($(shell $(PYTHON) $(IDENTITY) 2>/dev/null),$(shell $(BIN)/python $(IDENTITY) 2>/dev/null))
.PHONY: $(BIN)/pip
endif
endif

define COMPILE_LLAMA
$(CXX) --version >/dev/null 2>&1 || { \
  echo "llama-cpp-python needs a C++ compiler, and '$(CXX)' is missing. Install one (Debian or Ubuntu:" \
    "sudo apt install build-essential; macOS: xcode-select --install), then run make again." >&2; \
  exit 1; }; \
echo "No prebuilt llama-cpp-python works here, so it will be compiled, which takes a few minutes."; \
$(PIP) --no-deps --config-settings 'cmake.define.CMAKE_PROJECT_INCLUDE=$(CURDIR)/scripts/lean_llama.cmake' \
  --no-binary llama-cpp-python --force-reinstall llama-cpp-python
endef

run: install
	$(BIN)/sorespot

install: .venv/.installed

test: .venv/.installed-dev chromium
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 6))' 2>/dev/null || { \
	  echo "sorespot needs Python 3.11 to 3.14 and '$(PYTHON)' is not that, so name another, as in:" \
	    "make run PYTHON=python3.12" >&2; \
	  exit 1; }
	@$(PYTHON) scripts/check_machine.py
	$(PYTHON) -m venv --clear .venv

.venv/.installed: pyproject.toml constraints.txt $(BIN)/pip
	@echo "Looking for a prebuilt llama-cpp-python."
	@$(PREBUILT) $(LLAMA_INDEX) llama-cpp-python >/dev/null 2>&1 || { $(COMPILE_LLAMA); }
ifeq ($(shell uname),Linux)
	@# PyPI's torch for Linux brings gigabytes of CUDA. Look for the CPU build where pip looks, then at PyTorch.
	@echo "Looking for the CPU build of torch."
	@$(PIP) --no-deps '$(TORCH)+cpu' 2>/dev/null \
	  || $(PREBUILT) $(TORCH_INDEX) '$(TORCH)+cpu' 2>/dev/null \
	  || echo "None was found, so the larger default build will be installed."
endif
	$(PIP) --editable .
	@# A prebuilt library may need a newer system than this one.
	@$(BIN)/python -c 'import llama_cpp' 2>/dev/null || { $(COMPILE_LLAMA); }
	@# pip would write bytecode on one core. A few packages hold files for other Pythons, which fail harmlessly.
	@# Those left out are most of the work, and are imported late, in small part or never.
	@echo "Compiling bytecode."
	@$(BIN)/python -W ignore -m compileall -qq -j 0 -x '/(tests|torch|transformers|sympy|kubernetes|pip)/' .venv/lib || true
	@touch $@

.venv/.installed-dev: .venv/.installed
	$(PIP) --editable '.[dev]'
	@touch $@

chromium: .venv/.installed-dev
	@if command -v chromium >/dev/null; then :; \
	elif [ "$$(id -u)" = 0 ] && grep -qx ID=debian /etc/os-release; then \
	  apt-get update && apt-get install --yes chromium; \
	else $(BIN)/playwright install chromium; fi
