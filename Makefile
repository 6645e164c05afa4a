CARGO ?= cargo
PYTHON ?= python3
PREFIX ?= /usr/local
CARGO_TARGET_DIR ?= target

BUILT = $(CARGO_TARGET_DIR)/release
DEST = $(DESTDIR)$(PREFIX)
SHARE = $(DEST)/share
VERSION = $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)

.PHONY: all install test test-build test-rust test-c test-installs test-emulated check-wasm lint clean

all:
	$(CARGO) build --release

install: all
	install -d "$(DEST)/bin" "$(DEST)/include" "$(DEST)/lib/pkgconfig"
	install -m 755 "$(BUILT)/nonet" "$(DEST)/bin"
	install -m 644 crates/nonet-c/include/*.h "$(DEST)/include"
	install -m 644 "$(BUILT)/libsudoku.a" "$(DEST)/lib"
	install -m 755 "$(BUILT)/libsudoku.so" "$(DEST)/lib"
	{ printf 'prefix=%s\n' "$$(realpath -ms "$(PREFIX)" | sed 's/ /\\ /g')"; \
	  sed 's/@VERSION@/$(VERSION)/' crates/nonet-c/sudoku.pc.in; } >"$(DEST)/lib/pkgconfig/sudoku.pc"
	chmod 644 "$(DEST)/lib/pkgconfig/sudoku.pc"
	install -d "$(SHARE)/man/man1" "$(SHARE)/doc/nonet" "$(SHARE)/bash-completion/completions" \
	  "$(SHARE)/zsh/site-functions" "$(SHARE)/fish/vendor_completions.d"
	install -m 644 LICENSE-APACHE LICENSE-MIT crates/nonet-pdf/fonts/OFL.txt "$(SHARE)/doc/nonet"
	umask 022 && "$(BUILT)/nonet" manual --into "$(SHARE)/man/man1"
	umask 022 && "$(BUILT)/nonet" completions bash -o "$(SHARE)/bash-completion/completions/nonet"
	umask 022 && "$(BUILT)/nonet" completions zsh -o "$(SHARE)/zsh/site-functions/_nonet"
	umask 022 && "$(BUILT)/nonet" completions fish -o "$(SHARE)/fish/vendor_completions.d/nonet.fish"

test: test-rust test-c test-python

test-rust:
	$(CARGO) test --workspace

# With --tests, the features are those of `cargo test --workspace`, so nothing is built twice.
test-build:
	$(CARGO) build --workspace --lib --bins --tests

test-c: test-build
	MAKE="$(MAKE)" crates/nonet-c/tests/run

.PHONY: test-python lint-python python-module
VENV ?= $(CARGO_TARGET_DIR)/venv
IN_VENV = PYTHONPATH="$(CURDIR)/python" "$(VENV)/bin/python" -m

$(VENV)/ready: pyproject.toml
	$(PYTHON) -m venv "$(VENV)"
	"$(VENV)/bin/python" -m pip install --quiet "pip>=25.1"
	"$(VENV)/bin/python" -m pip install --quiet --group dev
	touch "$@"

python-module: test-build
	install "$(CARGO_TARGET_DIR)/debug/lib_native.so" python/nonet/_native.abi3.so

test-python: $(VENV)/ready python-module
	NONET_BINARY="$(abspath $(CARGO_TARGET_DIR))/debug/nonet" $(IN_VENV) pytest

lint-python: $(VENV)/ready python-module
	$(IN_VENV) ruff check
	$(IN_VENV) ruff format --check
	$(IN_VENV) mypy
	$(IN_VENV) mypy.stubtest nonet._native

# Slow, so not part of `test`. INSTALLS="wheel make" runs only those; the script lists the names.
test-installs:
	MAKE="$(MAKE)" scripts/test-installs $(INSTALLS)

# For an x86-64 Debian host with qemu-user, gcc-aarch64-linux-gnu and Rust's aarch64 target.
# Nehalem is a CPU without AVX2.
EMULATED_TESTS ?= solve::
test-emulated:
	CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
	CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu" \
	  $(CARGO) test -p nonet --lib --target aarch64-unknown-linux-gnu $(EMULATED_TESTS)
	CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER="qemu-x86_64 -cpu Nehalem" \
	  $(CARGO) test -p nonet --lib --target x86_64-unknown-linux-gnu $(EMULATED_TESTS)

check-wasm:
	$(CARGO) build -p nonet --no-default-features --target wasm32-unknown-unknown

lint: lint-python
	$(CARGO) fmt --all --check
	$(CARGO) clippy --workspace --all-targets -- -D warnings
	$(CARGO) clippy -p nonet --no-default-features -- -D warnings
	RUSTDOCFLAGS="-D warnings" $(CARGO) doc --workspace --no-deps

clean:
	$(CARGO) clean
