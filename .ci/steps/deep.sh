# The slow tests: perft, the corpus in ../shared/corpus, simulations, fuzzing, and two engines.
# Each fails if its input is missing. The two longest counts run in the `native` step.
source .ci/debian.sh
PATH=$PATH:/usr/games
install_missing stockfish fairy-stockfish
# The SPRT's simulations and chess's perft take longer without optimisation than they do to optimise.
optimised=(--config=profile.dev.package.qilu-{arbiter,chess-tests}.opt-level=1)
cargo test --workspace --tests --no-fail-fast "${optimised[@]}" -- --ignored \
  --skip perft::the_corpus_suites --skip perft::deep_counts
