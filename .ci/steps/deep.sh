# Deep perft, the corpus in ../shared/corpus, simulations, and Stockfish. Each test fails if its input
# is missing. The tests' own build is fast enough, and has overflow checks.
source .ci/debian.sh
PATH=$PATH:/usr/games
install_missing stockfish
cargo test --workspace --tests --no-fail-fast -- --ignored
