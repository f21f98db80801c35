#!/usr/bin/env bash
# Packs the package and installs it outside the checkout. There it type-checks and runs these tests,
# the examples of the manual and of the READMEs, and the page with chessground.
set -euo pipefail
cd "$(dirname "$0")/.."
source tools.sh

package=$PWD
consumer=$(mktemp -d)
trap 'rm -rf "$consumer"' EXIT
npm pack --silent --pack-destination "$consumer" >/dev/null
cp test/*.ts test/*.json "$consumer"
mkdir "$consumer/chessground"
cp ../../examples/chessground/{index.html,main.ts,package*.json} "$consumer/chessground"

cd "$consumer"
npm install --silent --no-audit --ignore-scripts ./qilu-*.tgz
npm install --silent --no-audit --ignore-scripts --prefix chessground ./qilu-*.tgz
awk '/^```/ { file = /^```js/ ? "example-" ++count ".ts" : ""; next } file { print >file }' \
  "$package"/{../../docs/javascript.md,../../README.md,README.md}
"$package/node_modules/.bin/tsc"

if grep -rnE '^[^*/]*\bany\b' node_modules/qilu/dist/types; then fail "a public type is \`any\`"; fi
for example in example-*.js; do node "$example" >/dev/null; done
node --test ./*.test.js
