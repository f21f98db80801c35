#!/usr/bin/env bash
# Draws the diagrams of docs/shuqi.md. QILU names the command, if it is not on the PATH.
set -euo pipefail
cd "$(dirname "$0")"

draw() { "${QILU:-qilu}" show shuqi --svg "${@:2}" >"shuqi-$1.svg"; }

draw start --route a1-e8
draw chain --position solo --moves 'a1-e4 c3-f3 b1-g2 d3-h1 h1-i2 c1-j3 d1-k4' --route d4-l1
draw retreat --route h4-h7 \
  --position './../.../..../.........../........../........./.726.4../........./........../.........../..../.../../. r'
