# Other programs read what `convert` writes as they read what it was given, and each engine protocol
# is tested against them.
source .ci/debian.sh
PATH=$PWD/target/python/bin:$PWD/target/debug:$PATH:/usr/games
install_missing pgn-extract stockfish fairy-stockfish
[ -d target/python ] || python3 -m venv target/python
target/python/bin/pip install --quiet chess==1.11.2 pydraughts==0.6.7 ruff==0.14.0 mypy==1.18.2

mkdir -p target/interop
sed -n '/^```python/,/^```/{/^```/!p}' docs/protocols.md >target/interop/random_engine.py
scripts=(.ci/*.py crates/chess/tests/python_chess.py target/interop/random_engine.py)
ruff format --no-cache --line-length 100 --check "${scripts[@]}"
ruff check --no-cache "${scripts[@]}"
mypy --strict --cache-dir target/mypy "${scripts[@]}"

# With the tests' features, so that their build serves.
cargo test --quiet --workspace --no-run
QILU_SYZYGY_POSITIONS=20000 cargo test --quiet --workspace --test python_chess
inputs=crates/cli/tests/data/inputs/chess
python .ci/interop.py target/debug/qilu ../shared/corpus/chess/pgn/*.pgn \
  "$inputs"/{wrapped-clock,tags-out-of-order}.pgn
LC_ALL=C timeout 900 python .ci/engines.py
