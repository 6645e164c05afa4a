CARGO ?= cargo
PREFIX ?= /usr/local
CARGO_TARGET_DIR ?= target

BUILT = $(CARGO_TARGET_DIR)/release
DEST = $(DESTDIR)$(PREFIX)
SHARE = $(DEST)/share
VERSION = $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)

.PHONY: all install test test-rust test-c test-installs test-emulated check-wasm lint clean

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

test: test-rust test-c

test-rust:
	$(CARGO) test --workspace

test-c:
	MAKE="$(MAKE)" crates/nonet-c/tests/run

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

lint:
	$(CARGO) fmt --all --check
	$(CARGO) clippy --workspace --all-targets -- -D warnings
	$(CARGO) clippy -p nonet --no-default-features -- -D warnings
	RUSTDOCFLAGS="-D warnings" $(CARGO) doc --workspace --no-deps

clean:
	$(CARGO) clean
