# The Python package: its Rust, its types, and its tests on a wheel that is installed outside the
# checkout. The source archive and a git URL must install too.
source .ci/debian.sh
checkout=$PWD
package=$checkout/crates/python
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT

PATH=$outside/tools/bin:$PATH:/usr/games
install_missing stockfish
python3 -m venv "$outside/tools"
pip install --quiet --requirement "$package/tests/requirements.txt"

# Three builds, so none is optimised. That also leaves the overflow checks on.
export CARGO_TARGET_DIR=$checkout/target/wheel MATURIN_PEP517_ARGS="--profile dev"
cd "$package"
cargo fmt --check
cargo clippy --locked -- -D warnings
ruff format --no-cache --check
ruff check --no-cache
mypy --cache-dir "$outside/mypy" python examples benches
maturin build --quiet --locked --out "$outside/dist"
maturin sdist --out "$outside/dist"

cd "$outside"
pip install --quiet dist/qilu-*-abi3-*.whl
python -m mypy.stubtest qilu._core
timeout 900 python -B -m pytest --quiet -p no:cacheprovider "$package/tests"

git init --quiet --bare --initial-branch main qilu.git
git -C qilu.git fetch --quiet --update-shallow "$checkout" HEAD:main
sed -n '/^```python/,/^```/{/^```/!p}' "$checkout/docs/python.md" >manual.py
for source in dist/qilu-*.tar.gz "git+file://$outside/qilu.git#subdirectory=crates/python"; do
  pip uninstall --quiet --yes qilu
  pip install --quiet --no-cache-dir "$source"
  python manual.py >/dev/null
done
