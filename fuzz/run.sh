#!/usr/bin/env bash
# Builds the fuzz targets and runs them, one after another.
#
#   fuzz/run.sh SECONDS [TARGET…]
#
# It fails if any target does. The input at fault is then in fuzz/artifacts/TARGET/.
set -euo pipefail
cd "$(dirname "$0")"

[[ ${1:-} =~ ^[1-9][0-9]*$ ]] || { echo "usage: fuzz/run.sh SECONDS [TARGET…]" >&2 && exit 2; }
seconds=$1 && shift

cargo fuzz --version >/dev/null 2>&1 || cargo install --locked --debug cargo-fuzz
# Stable Rust has no sanitizers. Debug assertions and overflow checks are on.
cargo fuzz build --fuzz-dir . --features libfuzzer --sanitizer none --codegen-units 16 --target-dir ../target/fuzz
fuzz=../target/fuzz/$(rustc --print host-tuple)/release/fuzz

failed=()
for target in ${*:-$(sed -n 's/^ *("\([a-z_]*\)", .*/\1/p' src/targets/mod.rs)}; do
  inputs=("corpus/$target") log=artifacts/$target/log
  mkdir -p "corpus/$target" "artifacts/$target"
  [ ! -d "seeds/$target" ] || inputs+=("seeds/$target")
  if RUST_BACKTRACE=0 QILU_FUZZ_TARGET=$target "$fuzz" "${inputs[@]}" -artifact_prefix="artifacts/$target/" \
    -max_total_time="$seconds" -timeout=20 -dict=words.dict >"$log" 2>&1; then
    echo "$target: $(grep '^Done' "$log")"
  else
    tail -n 60 "$log"
    failed+=("$target")
  fi
done
[ ${#failed[@]} -eq 0 ] || { echo "failed: ${failed[*]}" >&2 && exit 1; }
