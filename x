#!/usr/bin/env bash
# Builds, serves and tests Nimsum, and first gets the pinned tools that are missing.
set -euo pipefail
cd "$(dirname "$0")"
# shellcheck source=scripts/tools.sh
source scripts/tools.sh

USAGE="Usage: ./x serve | host | build | test [--full] [--native] | format | first-screen | bench | package"
TARGET=${CARGO_TARGET_DIR:-target}
FORMATTED="**/*.{css,js,ts}"

# Adds the dependencies' licences to Trunk's output. The scan is slow, so its result is cached with the tools.
add_licences() {
  local list
  list=$CACHE/licences/$(cat Cargo.toml Cargo.lock scripts/about.* | cksum | cut -d' ' -f1).txt
  if [[ ! -f $list ]]; then
    need_cargo_about
    say "Listing the dependencies' licences"
    cargo fetch --quiet
    cargo-about generate --frozen --fail --config scripts/about.toml --output-file target/licences.txt scripts/about.hbs
    mkdir -p "$CACHE/licences" && mv target/licences.txt "$list"
  fi
  cp "$list" target/trunk/crate-licences.txt
}

build() {
  need_trunk
  need_splitter
  say "Building the release site in dist/"
  trunk build --release --features split --dist target/trunk "${trunk_flags[@]}"
  node scripts/split-wasm.js target/trunk
  add_licences
  node scripts/finish-site.js target/trunk dist
  node scripts/compress-site.js dist
}

# build_server PROFILE [FEATURE]
build_server() {
  need_rust
  check cargo build --profile "$1" --no-default-features --features "${2:-server}" --bin nimsum-server
}

# Trunk serves the page, and passes requests about rooms on to a server on a free port.
serve() {
  need_trunk
  build_server dev
  local rooms
  exec 3< <(exec "$TARGET/debug/nimsum-server" --no-site --port 0)
  server_id=$!
  trap 'kill "$server_id" 2>/dev/null' EXIT
  read -r _ rooms _ <&3
  say "Serving at http://127.0.0.1:${PORT:-8080}/ once the build is done (Ctrl+C stops it)"
  NIMSUM_SERVE_ROOMS=./rooms/ trunk serve --release --port "${PORT:-8080}" \
    --proxy-backend "${rooms}rooms/" --proxy-no-system-proxy "${trunk_flags[@]}"
}

host() {
  build
  build_server server
  exec "$TARGET/server/nimsum-server" --site dist --address 0.0.0.0 "$@"
}

format() {
  need_rust
  need_node
  check cargo fmt
  check npx prettier --write --log-level warn "$FORMATTED"
}

# Copies the app's first screen into static/first-screen.html, and builds the site with it.
first_screen() {
  need_test_tools
  build
  WRITE_FIRST_SCREEN=1 npx playwright test first-screen --grep "what the app renders"
  build
}

check() {
  say "$*"
  "$@"
}

test_native() {
  need_rust
  check cargo test --features server
}

test_all() {
  need_rust
  need_test_tools
  check cargo fmt --check
  check cargo clippy --all-targets --features server -- -D warnings
  check cargo clippy --all-targets --features split --target wasm32-unknown-unknown -- -D warnings
  check cargo clippy --all-targets --no-default-features -- -D warnings
  check cargo clippy --no-default-features --features server -- -D warnings
  check cargo clippy --no-default-features --features worker --target wasm32-unknown-unknown -- -D warnings
  test_native
  # These are a subset of the tests above, and clippy has already compiled them without the web feature.
  if [[ ${NIMSUM_FULL:-} == 1 ]]; then check cargo test --no-default-features; fi
  check npx prettier --check --log-level warn "$FORMATTED"
  check npx eslint .
  check npx tsc
  check npx tsc --project tsconfig.worker.json
  check shellcheck x .ci/run scripts/*.sh
  if has ruff; then check ruff check --no-cache solutions; else say "Skipped ruff, which is not installed"; fi
  if has mypy; then check mypy --strict --cache-dir "$TARGET/mypy" solutions; else say "Skipped mypy, which is not installed"; fi
  if has actionlint; then check actionlint; else say "Skipped actionlint, which is not installed"; fi
  build
  build_server dev
  check node --test --test-reporter=spec scripts/*.test.js tests/server/*.test.js
  check npx playwright test
  check node --test --test-reporter=spec tests/engines/flows.test.js
}

run_tests() {
  local native=false option
  for option; do
    case $option in
      --full) export NIMSUM_FULL=1 ;;
      --native) native=true ;;
      *) fail "$USAGE" ;;
    esac
  done
  if $native; then test_native; else test_all; fi
}

bench() {
  need_rust
  need_test_tools
  build
  check cargo bench --no-default-features --bench core
  check node benches/lab.js
  check node benches/page.js
  check node benches/input.js
  check node benches/marking.js
  check node benches/storage.js
  build_server server
  check node benches/rooms.js
}

package() {
  build
  local name
  name=nimsum-$(sed -n '/^version = /{s/[^0-9.]//gp;q;}' Cargo.toml)
  rm -rf "target/site" && mkdir -p target/site && cp -R dist "target/site/$name"
  tar -czf "target/$name-site.tar.gz" -C target/site "$name"
  # Cargo cannot tell that the files inside the server have changed.
  cargo clean --quiet --profile server --package nimsum
  build_server server embed-site
  cp "$TARGET/server/nimsum-server" "target/$name-server"
  say "Listing the server's licences"
  need_cargo_about
  cargo-about generate --frozen --fail --config scripts/about.toml --no-default-features --features embed-site \
    --target "$(rustc --print host-tuple)" --output-file "target/$name-server-licences.txt" scripts/about.hbs
  say "Wrote target/$name-site.tar.gz, and target/$name-server with its licences beside it"
}

case "${1:-}" in
  build) build ;;
  serve) serve ;;
  host) host "${@:2}" ;;
  test) run_tests "${@:2}" ;;
  format) format ;;
  first-screen) first_screen ;;
  bench) bench ;;
  package) package ;;
  *) fail "$USAGE" ;;
esac
