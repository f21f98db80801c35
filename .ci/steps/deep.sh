# Deep perft, the corpus in ../shared/corpus, and Stockfish. Each test fails if its input is missing.
source .ci/debian.sh
PATH=$PATH:/usr/games
install_missing stockfish
cargo test --workspace --release --tests --no-fail-fast -- --ignored
