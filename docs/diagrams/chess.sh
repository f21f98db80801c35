#!/usr/bin/env bash
# Draws the diagrams of chess.md. QILU names the command, if it is not on the PATH.
set -euo pipefail
cd "$(dirname "$0")"

"${QILU:-qilu}" show chess --svg --moves "e4 e5 Nf3 d6 Bb5+ Nc6 O-O" --arrow b5-e8 --highlight c6 \
  --caption "The knight on c6 is pinned." >chess-pin.svg
