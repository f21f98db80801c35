# Formatting, types, clippy on all code, and the docs.
cargo fmt --all --check
cargo check --workspace --locked
cargo clippy --workspace --exclude qilu-benches --all-targets --all-features -- -D warnings
cargo clippy --package qilu-benches --all-targets --features peers -- -D warnings
RUSTDOCFLAGS="-D warnings" cargo doc --workspace --exclude qilu-benches --all-features --no-deps
