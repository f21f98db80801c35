# The npm package: its Rust, and then its tests and examples, installed outside the checkout.
source .ci/debian.sh
install_missing chromium
cd crates/wasm
cargo fmt --all --check
cargo clippy --workspace --all-targets --locked -- -D warnings &
test/run.sh
wait $!
