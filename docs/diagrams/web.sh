#!/usr/bin/env bash
# Takes the pictures of the teachers' guide and of the README from the page's tests. It needs pngquant.
set -euo pipefail
cd "$(dirname "$0")"

shots=$(mktemp -d)
trap 'rm -rf "$shots"' EXIT
QILU_BROWSERS=chromium QILU_SCREENSHOTS=$shots ../../examples/web/run.sh test

for name in $(grep -o '[a-z-]*\.png' ../teachers.zh.md); do
  pngquant 64 --nofs --strip --force --output "$name" "$shots/chromium/$name"
done
cp guide-ways.png web.png
