# shellcheck shell=bash
# Finds or installs the tools that ./x needs. They are kept outside the checkout, so clones share them.

RUST=1.96.0
TRUNK=0.21.14
BINARYEN=121
ABOUT=0.9.3
# This goes with the version of wasm_split_helpers in Cargo.toml.
SPLIT=0.2.4
WASM=wasm32-unknown-unknown
BINDGEN=$(sed -n '/^name = "wasm-bindgen"$/{n;s/[^0-9.]//gp;}' Cargo.lock)
CACHE=${NIMSUM_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/nimsum}
PATH=$CACHE/rust-$RUST/bin:$CACHE/trunk-$TRUNK/bin:$CACHE/wasm-bindgen-$BINDGEN/bin:$PATH
trunk_flags=(--skip-version-check)

say() { printf '\033[1m==> %s\033[0m\n' "$*"; }
fail() { printf '%s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null; }

# conda FOLDER PACKAGE...
conda() {
  say "Installing ${*:2} from conda-forge into $CACHE/$1"
  micromamba create --yes --quiet --prefix "$CACHE/$1" --channel conda-forge "${@:2}"
  hash -r
}

rust_works() {
  local oldest version
  has cargo && [[ -d $(rustc --print target-libdir --target "$WASM" 2>/dev/null) ]] || return 1
  cargo clippy --version &>/dev/null && cargo fmt --version &>/dev/null || return 1
  oldest=$(sed -n 's/^rust-version = "1\.\(.*\)"/\1/p' Cargo.toml)
  version=$(rustc --version | cut -d. -f2)
  ((version >= oldest))
}

need_rust() {
  if rust_works; then
    :
  elif has micromamba; then
    conda "rust-$RUST" "rust=$RUST" "rust-std-$WASM=$RUST"
  elif has rustup; then
    export RUSTUP_TOOLCHAIN=$RUST RUSTUP_AUTO_INSTALL=0
    if ! rust_works; then
      say "Getting Rust $RUST for $WASM with rustup"
      rustup toolchain install "$RUST" --profile minimal --component clippy,rustfmt --target "$WASM"
    fi
  else
    fail "Nimsum needs Rust with the $WASM target. Install rustup (https://rustup.rs) or micromamba, then run this again."
  fi
}

has_wasm_opt() { [[ $(wasm-opt --version 2>/dev/null) == "wasm-opt version $BINARYEN"* ]]; }

need_bindgen() {
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $BINDGEN" ]] && return
  say "Building wasm-bindgen $BINDGEN into $CACHE (once; it takes a minute or two)"
  # Without --locked, with which this release does not build.
  cargo install --debug wasm-bindgen-cli --version "$BINDGEN" --bin wasm-bindgen --root "$CACHE/wasm-bindgen-$BINDGEN"
  hash -r
}

need_trunk() {
  need_rust
  if has trunk; then
    :
  elif has micromamba; then
    conda "trunk-$TRUNK" "trunk=$TRUNK" "binaryen=$BINARYEN"
  else
    say "Building Trunk $TRUNK into $CACHE (once; it takes a few minutes)"
    # GCC 16 cannot compile these two paths of the libdeflate that this Trunk locks.
    CFLAGS="${CFLAGS:-} -DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_AVX512VNNI -DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_VPCLMULQDQ" \
      cargo install --debug --locked trunk --version "$TRUNK" --root "$CACHE/trunk-$TRUNK"
  fi
  # Trunk downloads wasm-opt and wasm-bindgen itself, unless the right wasm-opt is at hand.
  if has_wasm_opt; then
    need_bindgen
    cargo fetch --quiet
    # shellcheck disable=SC2034 # ./x passes these to Trunk.
    trunk_flags=(--skip-version-check --offline)
  fi
}

# What scripts/split-wasm.js runs. Trunk does not share the helpers that it downloads.
need_splitter() {
  need_node
  need_bindgen
  PATH=$CACHE/wasm-split-cli-$SPLIT/bin:$PATH
  if [[ ! -x $CACHE/wasm-split-cli-$SPLIT/bin/wasm-split-cli ]]; then
    say "Building wasm-split-cli $SPLIT into $CACHE (once; it takes a minute)"
    CARGO_PROFILE_DEV_DEBUG=false cargo install --debug --locked wasm_split_cli_support --version "$SPLIT" \
      --features build-binary --root "$CACHE/wasm-split-cli-$SPLIT"
  fi
  has_wasm_opt || PATH=$CACHE/binaryen-$BINARYEN/node_modules/.bin:$PATH
  if ! has_wasm_opt; then
    say "Installing Binaryen $BINARYEN from npm into $CACHE"
    npm install --no-audit --no-fund --prefix "$CACHE/binaryen-$BINARYEN" "binaryen@$BINARYEN"
    hash -r
  fi
}

need_cargo_about() {
  PATH=$CACHE/cargo-about-$ABOUT/bin:$PATH
  [[ $(cargo-about --version 2>/dev/null) == "cargo-about $ABOUT" ]] && return
  say "Building cargo-about $ABOUT into $CACHE (once; it takes a minute or two)"
  CARGO_PROFILE_DEV_DEBUG=false \
    cargo install --debug --locked cargo-about --version "$ABOUT" --features cli --root "$CACHE/cargo-about-$ABOUT"
  hash -r
}

# need PROGRAM CONDA_PACKAGE
need() {
  has "$1" && return
  has micromamba || fail "This needs $1. Install $2 with your package manager, then run this again."
  [[ -x $CACHE/$1/bin/$1 ]] || conda "$1" "$2"
  PATH=$PATH:$CACHE/$1/bin
}

need_node() {
  need node nodejs=22
  if [[ package-lock.json -nt node_modules/.package-lock.json ]]; then
    say "Installing the packages in package-lock.json"
    npm ci --no-audit --no-fund
  fi
}

need_test_tools() {
  need_node
  need shellcheck shellcheck
  if [[ -z ${CHROMIUM:-} ]] && ! has chromium-headless-shell && ! has chromium && ! has chromium-browser; then
    say "Getting Playwright's Chromium, since none is on the PATH"
    npx playwright install chromium
  fi
}
