# Other programs read what `convert` writes as they read what it was given.
source .ci/debian.sh
PATH=$PWD/target/python/bin:$PATH:/usr/games
install_missing pgn-extract
[ -x target/python/bin/mypy ] || {
  python3 -m venv target/python
  target/python/bin/pip install --quiet chess==1.11.2 ruff==0.14.0 mypy==1.18.2
}
ruff format --no-cache --line-length 100 --check .ci
ruff check --no-cache .ci
mypy --strict --cache-dir target/mypy .ci/interop.py

cargo build --quiet --package qilu-cli
inputs=crates/cli/tests/data/inputs/chess
python .ci/interop.py target/debug/qilu ../shared/corpus/chess/pgn/*.pgn \
  "$inputs"/{wrapped-clock,tags-out-of-order}.pgn
