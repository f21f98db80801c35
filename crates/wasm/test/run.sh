#!/usr/bin/env bash
# Packs the package and installs it outside the checkout. There it type-checks and runs these tests,
# and the examples of the manual and of the READMEs.
set -euo pipefail
cd "$(dirname "$0")/.."
source tools.sh

package=$PWD
consumer=$(mktemp -d)
trap 'rm -rf "$consumer"' EXIT
npm pack --silent --pack-destination "$consumer" >/dev/null
cp test/*.ts test/tsconfig.json "$consumer"

cd "$consumer"
echo '{ "type": "module" }' >package.json
npm install --silent --no-audit ./qilu-*.tgz @types/node@20
awk '/^```/ { file = /^```js/ ? "example-" ++count ".ts" : ""; next } file { print >file }' \
  "$package"/{../../docs/javascript.md,../../README.md,README.md}
"$package/node_modules/.bin/tsc"

if grep -nE '^[^*/]*\bany\b' node_modules/qilu/dist/*.d.ts; then fail "a public type is \`any\`"; fi
for example in example-*.js; do node "$example" >/dev/null; done
node --test ./*.test.js
