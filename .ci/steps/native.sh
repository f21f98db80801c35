# The other steps test the portable code. This one tests what is compiled for this processor.
export RUSTFLAGS="-C target-cpu=native" CARGO_TARGET_DIR=target/native
games=(--package=qilu-{boardgeom,chaigou,chess,draughts,shuqi})
cargo clippy "${games[@]}" -- -D warnings
cargo test "${games[@]}" --tests
