#!/usr/bin/env bash
# Builds the npm package into dist/, or only the entries that are named, which must include `qilu`.
# QILU_PROFILE=quick builds slower modules, sooner.
set -euo pipefail
cd "$(dirname "$0")"
source tools.sh

profile=${QILU_PROFILE:-release}
install_packages
npx tsc --project tools
mkdir -p target/entries
rm -rf dist
mkdir dist
cp ../../LICENSE-* dist

compile() {
  cargo build --quiet --locked --profile "$profile" --target $wasm --no-default-features "$@"
}
# Most of a module's build has one thread, so the tool is built beside the first, and each module is
# finished beside the next.
cargo build --quiet --locked --package bindgen &
for entry in ${@:-qilu chess draughts chaigou shuqi}; do
  case $entry in
    qilu) compile --features whole ;;
    *) CARGO_PROFILE_RELEASE_OPT_LEVEL=z compile --features "$entry" ;;
  esac
  wait $!
  cp "target/$wasm/$profile/module.wasm" "target/entries/$entry.wasm"
  {
    target/debug/bindgen "target/entries/$entry.wasm" "target/entries/$entry"
    node target/tools/bundle.js "$entry"
  } &
done
wait $!
node target/tools/types.js
npx tsc
