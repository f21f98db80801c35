# The Python package: its Rust, its types, and its tests on a wheel that is built from the source
# archive and installed outside the checkout. A git URL must install too.
source .ci/debian.sh
checkout=$PWD
package=$checkout/crates/python
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT

PATH=$outside/tools/bin:$PATH:/usr/games
install_missing stockfish
python3 -m venv "$outside/tools"
pip install --quiet --requirement "$package/tests/requirements.txt"

# Two builds, so neither is optimised. That also leaves the overflow checks on.
export CARGO_TARGET_DIR=$checkout/target/wheel MATURIN_PEP517_ARGS="--profile dev"
cd "$package"
cargo fmt --check
cargo clippy --locked -- -D warnings
ruff format --no-cache --check
ruff check --no-cache
mypy --cache-dir "$outside/mypy" python examples benches
maturin sdist --out "$outside/dist"

cd "$outside"
pip wheel --quiet --no-cache-dir --no-deps --wheel-dir dist dist/qilu-*.tar.gz
pip install --quiet dist/qilu-*-abi3-*.whl
python -m mypy.stubtest qilu._core
timeout 900 python -B -m pytest --quiet -p no:cacheprovider "$package/tests"

git init --quiet --bare --initial-branch main qilu.git
git -C qilu.git fetch --quiet --update-shallow "$checkout" HEAD:main
sed -n '/^```python/,/^```/{/^```/!p}' "$checkout/docs/python.md" >manual.py
pip uninstall --quiet --yes qilu
pip install --quiet --no-cache-dir "git+file://$outside/qilu.git#subdirectory=crates/python"
python manual.py >/dev/null
