#!/usr/bin/env bash
# Builds the board into target/site, and serves it. What it lacks it installs under target/.
#
#   run.sh [serve [PORT] | build | test]
set -euo pipefail
cd "$(dirname "$0")"

wasm=wasm32-unknown-unknown
tools=$PWD/target/toolchain
PATH=$PATH:$tools/node/bin

conda_install() {
  command -v micromamba >/dev/null &&
    micromamba create --quiet --yes --channel conda-forge --prefix "$tools/$1" "${@:2}"
}
fail() {
  echo "$1" >&2
  exit 1
}

wasm_path=$PATH
if [ ! -d "$(rustc --print target-libdir --target $wasm)" ]; then
  if [ -x "$tools/rust/bin/rustc" ] || conda_install rust rust=1.96.0 rust-std-$wasm=1.96.0; then
    wasm_path=$tools/rust/bin:$PATH
  else
    rustup target add $wasm || fail "Rust's $wasm target is needed: install rustup or micromamba"
  fi
fi
command -v npm >/dev/null || conda_install node nodejs || fail "Node.js 20 or later is needed"
[ node_modules -nt package-lock.json ] || npm ci --silent

PATH=$wasm_path cargo build --locked --release --target $wasm
rm -rf target/site
cargo run --locked --quiet --package bindgen -- target/$wasm/release/qilu_web.wasm target/site
npx tsc
npx tsc --project tools
cp page/index.html page/style.css target/site

case ${1:-serve} in
  build) echo "The site is in $PWD/target/site" ;;
  serve) node target/tools/serve.js "${2:-8000}" ;;
  test) node --test target/tools/browser.test.js ;;
  *) fail "usage: run.sh [serve [PORT] | build | test]" ;;
esac
