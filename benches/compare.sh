#!/usr/bin/env bash
# Compares Qilu with its peers, built for this processor and then for the default target.
#
#   benches/compare.sh [native|default] [--rounds N] [--chart FILE] [WORD…]
#
# QILU_PGN names a PGN file of legal games. Without one, its rows are left out.
set -euo pipefail
cd "$(dirname "$0")/.."

builds="native default"
case "${1:-}" in native | default) builds=$1 && shift ;; esac

if [ -z "${QILU_PYTHON:-}" ]; then
  export QILU_PYTHON=$PWD/target/peers-venv/bin/python
  if ! "$QILU_PYTHON" -c 'import dame' 2>/dev/null; then
    python3 -m venv target/peers-venv
    "$QILU_PYTHON" -m pip install --quiet dame-rs==0.2.0
  fi
fi

# The command meets a packaged program, so it has the plain release build in both tables.
if [ -n "${QILU_PGN:-}" ] && [ -z "${QILU_COMMAND:-}" ]; then
  cargo build --quiet --release --package qilu-cli --target-dir target
  export QILU_COMMAND=$PWD/target/release/qilu
fi

for build in $builds; do
  printf '\n### The %s build\n\n' "$build"
  case $build in
    native) flags="-C target-cpu=native" features=native ;;
    default) flags="" features=peers ;;
  esac
  RUSTFLAGS=$flags cargo bench --quiet --package qilu-benches --bench compare \
    --features "$features" --target-dir "target/compare-$build" -- "$@"
done
