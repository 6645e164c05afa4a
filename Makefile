CARGO ?= cargo
PYTHON ?= python3
PREFIX ?= /usr/local
CARGO_TARGET_DIR ?= target

BUILT = $(CARGO_TARGET_DIR)/release
DEST = $(DESTDIR)$(PREFIX)
SHARE = $(DEST)/share
VERSION = $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
MAJOR = $(firstword $(subst ., ,$(VERSION)))
VENV ?= $(CARGO_TARGET_DIR)/venv
NPM_STAGE = $(CARGO_TARGET_DIR)/npm
IN_VENV = PYTHONPATH="$(CURDIR)/python" "$(VENV)/bin/python" -m

ifeq ($(shell uname),Darwin)
export PYO3_PYTHON ?= $(PYTHON)
SHARED_SUFFIX = dylib
SYSTEM_LIBRARIES = -liconv -lm
libnonet_at = libnonet.$(1).dylib
INSTALL_ARCHIVE = install -m 644
else
SHARED_SUFFIX = so
SYSTEM_LIBRARIES = -lpthread -ldl -lm -lrt -lutil
libnonet_at = libnonet.so.$(1)
INSTALL_ARCHIVE = crates/nonet-embed/seal-archive
endif

.PHONY: all install test test-build test-rust test-c test-installs test-emulated lint clean
.PHONY: check-systems lint-rust lint-fuzz notices

all:
	$(CARGO) build --release

# $(call install_pc,FOLDER,NAME) fills in FOLDER/NAME.in for pkg-config.
define install_pc
{ case "$(PREFIX)" in /*) prefix="$(PREFIX)";; *) prefix="$$PWD/$(PREFIX)";; esac; \
  printf 'prefix=%s\n' "$$prefix" | sed 's/ /\\ /g'; \
  sed 's/@VERSION@/$(VERSION)/; s/@SYSTEM_LIBRARIES@/$(SYSTEM_LIBRARIES)/' \
    $(1)/$(2).in; } >"$(DEST)/lib/pkgconfig/$(2)"
chmod 644 "$(DEST)/lib/pkgconfig/$(2)"
endef

install: all
	install -d "$(DEST)/bin" "$(DEST)/include" "$(DEST)/lib/pkgconfig"
	install -m 755 "$(BUILT)/nonet" "$(DEST)/bin"
	install -m 644 crates/nonet-c/include/*.h "$(DEST)/include"
	install -m 644 "$(BUILT)/libsudoku.a" "$(DEST)/lib"
	install -m 755 "$(BUILT)/libsudoku.$(SHARED_SUFFIX)" "$(DEST)/lib"
	$(call install_pc,crates/nonet-c,sudoku.pc)
	$(INSTALL_ARCHIVE) "$(BUILT)/libnonet_embed.a" "$(DEST)/lib/libnonet.a"
	install -m 755 "$(BUILT)/libnonet_embed.$(SHARED_SUFFIX)" "$(DEST)/lib/$(call libnonet_at,$(VERSION))"
	ln -sf $(call libnonet_at,$(VERSION)) "$(DEST)/lib/$(call libnonet_at,$(MAJOR))"
	ln -sf $(call libnonet_at,$(MAJOR)) "$(DEST)/lib/libnonet.$(SHARED_SUFFIX)"
	$(call install_pc,crates/nonet-embed,nonet.pc)
	install -d "$(SHARE)/man/man1" "$(SHARE)/doc/nonet" "$(SHARE)/bash-completion/completions" \
	  "$(SHARE)/zsh/site-functions" "$(SHARE)/fish/vendor_completions.d"
	install -m 644 LICENSE-APACHE LICENSE-MIT THIRD-PARTY-NOTICES.txt \
	  crates/nonet-pdf/fonts/OFL.txt crates/nonet-scan/model/CREDITS.md "$(SHARE)/doc/nonet"
	umask 022 && "$(BUILT)/nonet" manual --into "$(SHARE)/man/man1"
	umask 022 && "$(BUILT)/nonet" completions bash -o "$(SHARE)/bash-completion/completions/nonet"
	umask 022 && "$(BUILT)/nonet" completions zsh -o "$(SHARE)/zsh/site-functions/_nonet"
	umask 022 && "$(BUILT)/nonet" completions fish -o "$(SHARE)/fish/vendor_completions.d/nonet.fish"

test: $(VENV)/ready test-rust test-c test-python test-compat test-js test-web

# The ignored tests need the outside data, or root.
UNLESS_ROOT = $(if $(filter 0,$(shell id -u)),,--skip as_root)
test-rust:
	$(CARGO) test --workspace $(if $(NONET_SHARED),-- --include-ignored $(UNLESS_ROOT))

# With --tests, the features are those of `cargo test --workspace`, so nothing is built twice.
test-build:
	$(CARGO) build --workspace --lib --bins --tests

test-c: test-build $(VENV)/ready
	PATH="$$PATH:$(abspath $(VENV))/bin" MAKE="$(MAKE)" crates/nonet-c/tests/run

.PHONY: test-python lint-python python-module

# Debian's Python makes no environment with pip, unless python3-venv is installed.
$(VENV)/ready: pyproject.toml
	$(PYTHON) -m venv "$(VENV)" || \
	  { $(PYTHON) -m venv --without-pip "$(VENV)" && $(PYTHON) -m pip --python "$(VENV)" install pip; } || \
	  { echo "$(PYTHON) has neither venv nor pip; on Debian, install python3-venv" >&2; exit 1; }
	"$(VENV)/bin/python" -m pip install --quiet "pip>=25.1"
	"$(VENV)/bin/python" -m pip install --quiet --group dev
	touch "$@"

python-module: test-build
	install "$(CARGO_TARGET_DIR)/debug/lib_native.$(SHARED_SUFFIX)" python/nonet/_native.abi3.so

test-python: $(VENV)/ready python-module
	NONET_BINARY="$(abspath $(CARGO_TARGET_DIR))/debug/nonet" $(IN_VENV) pytest

.PHONY: test-compat
test-compat: $(VENV)/ready python-module
	PYTHONPATH="$(CURDIR)/python" compat/run "$(CARGO_TARGET_DIR)/debug" "$(VENV)/bin/python"

lint-python: $(VENV)/ready python-module
	$(IN_VENV) ruff check
	$(IN_VENV) ruff format --check
	$(IN_VENV) mypy
	$(IN_VENV) mypy.stubtest nonet._native

.PHONY: js-module npm site serve test-js test-web lint-js
WITH_CHROMIUM = CHROMIUM="$$(scripts/find-chromium)" && export CHROMIUM &&

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
	touch "$@"

js-module: node_modules/.package-lock.json
	CARGO="$(CARGO)" CARGO_TARGET_DIR="$(CARGO_TARGET_DIR)" js/build

# npm packs one folder, so the licences join the package in a copy.
npm: js-module
	rm -rf "$(NPM_STAGE)" && mkdir -p "$(NPM_STAGE)" dist
	cp -R js/package.json js/README.md js/dist LICENSE-APACHE LICENSE-MIT \
	  THIRD-PARTY-NOTICES.txt crates/nonet-pdf/fonts/OFL.txt crates/nonet-scan/model/CREDITS.md \
	  "$(NPM_STAGE)"
	npm pack --silent --pack-destination dist "$(abspath $(NPM_STAGE))"

site: js-module
	cd web && npx vite build
	cp THIRD-PARTY-NOTICES.txt crates/nonet-pdf/fonts/OFL.txt crates/nonet-scan/model/CREDITS.md web/dist

serve: site
	cd web && npx vite preview

test-web: site
	$(WITH_CHROMIUM) cd web && npx playwright test

test-js: npm test-build
	$(WITH_CHROMIUM) \
	  NONET_BINARY="$(abspath $(CARGO_TARGET_DIR))/debug/nonet" node --test js/tests/*.test.mjs

# Building the package is what checks its types.
lint-js: js-module
	npx biome ci --error-on-warnings
	npx tsc -p web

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

# The browser gets the libraries; Windows and macOS get everything.
check-systems:
	scripts/with-target wasm32-unknown-unknown \
	  $(CARGO) clippy -p nonet -p nonet-game --no-default-features --target wasm32-unknown-unknown \
	  -- -D warnings
	for target in x86_64-pc-windows-gnu aarch64-apple-darwin; do \
	  scripts/with-target $$target $(CARGO) check --workspace --all-targets --target $$target || exit; \
	done

lint-fuzz:
	$(CARGO) fmt --manifest-path fuzz/Cargo.toml --check
	$(CARGO) clippy --manifest-path fuzz/Cargo.toml -- -D warnings

notices:
	scripts/notices >THIRD-PARTY-NOTICES.txt

lint: lint-python lint-js lint-rust

lint-rust:
	scripts/notices | cmp - THIRD-PARTY-NOTICES.txt || { echo "run: make notices"; exit 1; }
	$(CARGO) fmt --all --check
	$(CARGO) clippy --workspace --all-targets -- -D warnings
	RUSTDOCFLAGS="-D warnings" $(CARGO) doc --workspace --no-deps

clean:
	$(CARGO) clean
