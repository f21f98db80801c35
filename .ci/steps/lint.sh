# Formatting, types, clippy on all code, and the docs.
cargo fmt --all --check
# Every feature that the workspace does not turn on by itself, but for those that need a C++ compiler
# or this processor, and `typescript`, which the steps `features` and `javascript` compile.
features=qilu-benches/variants,qilu-fuzz/harness
cargo check --workspace --features $features --locked
cargo clippy --workspace --all-targets --features $features -- -D warnings
RUSTDOCFLAGS="-D warnings" cargo doc --workspace --features $features --no-deps
