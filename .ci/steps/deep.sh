# The slow tests: perft, the corpus in ../shared/corpus, simulations, fuzzing, and Stockfish. Each
# fails if its input is missing. The two longest counts run in the `native` step.
source .ci/debian.sh
PATH=$PATH:/usr/games
install_missing stockfish
cargo test --workspace --tests --no-fail-fast -- --ignored \
  --skip perft::the_corpus_suites --skip perft::deep_counts
