#!/usr/bin/env bash
# Builds the npm package into dist/. QILU_PROFILE=quick builds a slower module, sooner.
set -euo pipefail
cd "$(dirname "$0")"
source tools.sh

profile=${QILU_PROFILE:-release}
install_packages
# Most of the module's build has one thread, so the tool is built beside it.
cargo build --quiet --locked --package bindgen &
cargo build --quiet --locked --profile "$profile" --target $wasm
wait $!
rm -rf dist
cargo run --quiet --locked --package bindgen -- "target/$wasm/$profile/qilu_wasm.wasm" dist
mv dist/module_bg.wasm dist/qilu.wasm
rm dist/module_bg.wasm.d.ts
cp ../../LICENSE-* dist
# The module writes its own types, and needs the script around it to start.
npx tsc --noCheck
node --input-type module --eval 'console.log((await import("./dist/load.js")).typescript())' >dist/types.d.ts
node --input-type module --eval 'console.log((await import("./dist/load.js")).club_typescript())' >dist/club/types.d.ts
npx tsc
