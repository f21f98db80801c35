# The other steps test the portable code with debug assertions. This one tests the games and the search as an engine
# compiles them: fully optimised, for this processor. That makes it the place for their slow tests:
# perft, large tables, and the corpus in ../shared/corpus.
export RUSTFLAGS="-C target-cpu=native" CARGO_TARGET_DIR=target/native
export CARGO_PROFILE_DEV_OPT_LEVEL=2 CARGO_PROFILE_DEV_DEBUG_ASSERTIONS=false
export CARGO_PROFILE_DEV_OVERFLOW_CHECKS=true
games=(--package=qilu-{boardgeom,search,{chaigou,chess,draughts,shuqi}{,-tests}})
games+=(--config=profile.dev.package.qilu-{chaigou,chess,draughts,shuqi}-tests.opt-level=2)
cargo clippy "${games[@]}" -- -D warnings
cargo test "${games[@]}" --tests --no-fail-fast -- --include-ignored
