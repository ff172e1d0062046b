PYTHON ?= python3
TORCH_INDEX ?= https://download.pytorch.org/whl/cpu

BIN := .venv/bin
PIP := $(BIN)/python -m pip install --constraint constraints.txt
TORCH := $(shell grep '^torch==' constraints.txt)

# llama-cpp-python compiles when it is installed, and its image models are not needed.
export CMAKE_ARGS += -DLLAVA_BUILD=OFF

.PHONY: run install test chromium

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
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
	  echo "sorespot needs Python 3.11 or newer, and '$(PYTHON)' is not that. Name one: make run PYTHON=python3.12" >&2; \
	  exit 1; }
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml constraints.txt | $(BIN)/pip
	@$(BIN)/python -c 'import llama_cpp' 2>/dev/null || $(CXX) --version >/dev/null 2>&1 || { \
	  echo "llama-cpp-python needs a C++ compiler, and '$(CXX)' is missing. Install one (Debian or Ubuntu:" \
	    "sudo apt install build-essential; macOS: xcode-select --install), then run make again." >&2; \
	  exit 1; }
ifeq ($(shell uname),Linux)
	@# PyPI's torch for Linux brings gigabytes of CUDA. Look for the CPU build where pip looks, then at PyTorch.
	@echo "Looking for the CPU build of torch."
	@$(PIP) --no-deps '$(TORCH)+cpu' 2>/dev/null \
	  || $(PIP) --no-deps --retries 0 --timeout 10 --index-url $(TORCH_INDEX) '$(TORCH)+cpu' 2>/dev/null \
	  || echo "None was found, so the larger default build will be installed."
endif
	@echo "Installing. The first time, llama-cpp-python takes a few minutes to compile."
	$(PIP) --editable .
	@touch $@

.venv/.installed-dev: .venv/.installed
	$(PIP) --editable '.[dev]'
	@touch $@

chromium: .venv/.installed-dev
	@if command -v chromium >/dev/null; then :; \
	elif [ "$$(id -u)" = 0 ] && grep -qx ID=debian /etc/os-release; then \
	  apt-get update && apt-get install --yes chromium; \
	else $(BIN)/playwright install chromium; fi
