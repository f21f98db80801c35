#!/usr/bin/env bash
# Draws the diagrams of docs/draughts.md. QILU names the command, if it is not on the PATH.
set -euo pipefail
cd "$(dirname "$0")"

draw() { "${QILU:-qilu}" show --svg "${@:2}" >"draughts-$1.svg"; }

draw start international
draw crowning russian --position W:Wb6:Bc7,f6 --route b6xd8xh4 --caption 'b6xh4: crowned on d8'
draw ambiguous international --position B:WK2,10,K13,23,29,K39,45:BK8,K25 \
  --route 8x19x28x44 --route 8x24x33x44 --caption '8x19x28x44 or 8x24x33x44'
