# Formatting, types, clippy on all code, and the docs.
cargo fmt --all --check
cargo check --workspace --locked
# Every feature, but for those that need a C++ compiler or this processor.
features=qilu-benches/peers,qilu-fuzz/harness,qilu/referee,qilu/solitaire
cargo clippy --workspace --all-targets --features $features -- -D warnings
RUSTDOCFLAGS="-D warnings" cargo doc --workspace --features $features --no-deps
