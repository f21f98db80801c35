# The rules build against a sysroot that has no std, and give the same results as with it.
export CARGO_PROFILE_DEV_OPT_LEVEL=0
host=$(rustc --print host-tuple)
work=$PWD/target/no-std
libraries=$work/sysroot/lib/rustlib/$host/lib
mkdir -p "$libraries"
for crate in core alloc compiler_builtins; do
  ln -sf "$(rustc --print target-libdir)/lib$crate"-* "$libraries"
done

# With --target, the flags spare macros and build scripts, which need std and serve every build.
build() {
  cargo build --quiet --package qilu --target "$host" --target-dir "$work" --no-default-features \
    --features "chaigou chess draughts shuqi referee search serde $1"
}
# Runs the embedder on the last build.
digest() {
  local built=$work/$host/debug
  rustc --edition 2024 .ci/embedder.rs -o "$work/embedder" \
    --extern "qilu=$built/libqilu.rlib" -L "$built/deps" -L "$work/debug/deps"
  "$work/embedder" >"$work/$1.txt"
}

RUSTFLAGS="--sysroot $work/sysroot" build ""
digest without
if RUSTFLAGS="--sysroot $work/sysroot" build std 2>"$work/refusal.txt"; then
  echo "the sysroot still offers std" >&2
  exit 1
fi
grep -q "can't find crate for \`std\`" "$work/refusal.txt"

build std
digest with
grep -q '^chess 400 ' "$work/with.txt"
diff "$work/with.txt" "$work/without.txt"

# Chinese is compiled in only for those who ask for it.
has_chinese() {
  grep -qaF '途中被 {blocker}' "$work/embedder"
}
has_chinese && exit 1
build "std chinese"
digest with
has_chinese
