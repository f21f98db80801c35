#!/usr/bin/env bash
# Draws the diagrams of docs/chaigou.md. QILU names the command, if it is not on the PATH.
set -euo pipefail
cd "$(dirname "$0")"

draw() { "${QILU:-qilu}" show chaigou --svg "${@:2}" >"chaigou-$1.svg"; }

draw start --route c1xc3
draw terms --position '4j/5/v1j1v/v4/jv3 v' --arrow c3-a3,c3-e3,e5-e3 --highlight a1 \
  --caption 'c3 連殺; c3 and e5 分屍; a1 圍死'
