# The slow tests: the corpus in ../shared/corpus, simulations, fuzzing, and two engines. Each fails if
# its input is missing. Those of the games and the search run in the `native` step, in a fraction of the time.
source .ci/debian.sh
PATH=$PATH:/usr/games
install_missing stockfish fairy-stockfish
# The SPRT's simulations take longer without optimisation than they do to optimise.
cargo test --workspace --exclude=qilu-{search,{chaigou,chess,draughts,shuqi}-tests} --tests --no-fail-fast \
  --config=profile.dev.package.qilu-arbiter.opt-level=1 -- --ignored
