# The board in the browser: its Rust, its strict TypeScript, and games in Chromium.
source .ci/debian.sh
install_missing chromium
cd examples/web
cargo fmt --all --check
cargo clippy --workspace --all-targets --locked -- -D warnings
./run.sh test
