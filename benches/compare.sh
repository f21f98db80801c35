#!/usr/bin/env bash
# Compares Qilu with its peers, in the build that `cargo add` gives and in one for this processor.
# The chess variants have a plain build of their own.
#
#   benches/compare.sh [plain|native|variants] [--rounds N] [--chart FILE] [WORD…]
#
# QILU_PGN names a PGN file of legal games. QILU_GIGANTUA, QILU_MOBY_DAM and QILU_SCAN name programs
# that take a position and a depth, and print the nodes and the nanoseconds of its perft. A row
# leaves out what it has not been given.
set -euo pipefail
cd "$(dirname "$0")/.."

builds="plain native"
case "${1:-}" in plain | native | variants) builds=$1 && shift ;; esac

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

# Builds the benchmark, and prints its path.
build() {
  cargo bench --quiet --no-run --message-format json-render-diagnostics --package qilu-benches \
    --bench compare --target-dir "target/compare-$1" --features "$2" |
    sed -n 's/.*"executable":"\([^"]*\)".*/\1/p'
}

# These are Cargo's defaults for a release.
build_plainly() {
  CARGO_PROFILE_BENCH_LTO=false CARGO_PROFILE_BENCH_CODEGEN_UNITS=16 build plain "$1"
}

[ "$builds" = variants ] || native=$(RUSTFLAGS="-C target-cpu=native" build native native)
for name in $builds; do
  printf '\n### The %s build\n\n' "$name"
  case $name in
    native) "$native" "$@" ;;
    plain)
      plain=$(build_plainly peers)
      QILU_NATIVE=$native "$plain" "$@"
      ;;
    variants)
      variants=$(build_plainly variants)
      "$variants" "$@" "chess variant"
      ;;
  esac
done
