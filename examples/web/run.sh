#!/usr/bin/env bash
# Builds the board into target/site, and serves it.
#
#   run.sh [serve [PORT] | build | test [OPTIONS OF NODE]]
set -euo pipefail
cd "$(dirname "$0")"
source ../../crates/wasm/tools.sh

../../crates/wasm/build.sh qilu
install_packages
rm -rf target/tests
for project in . page/offline tools; do npx tsc --project $project; done
node target/tools/build.js

case ${1:-serve} in
  build) echo "The site is in $PWD/target/site" ;;
  serve) node target/tools/serve.js "${2:-8000}" ;;
  test) node --test-reporter=spec "${@:2}" target/tests/all.js ;;
  *) fail "usage: run.sh [serve [PORT] | build | test [OPTIONS OF NODE]]" ;;
esac
