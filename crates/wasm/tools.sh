# Puts Node.js and a Rust that has the WebAssembly target on the PATH. What the machine lacks is
# installed under target/, beside this file.

wasm=wasm32-unknown-unknown
tools=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)/target/toolchain
PATH=$PATH:$tools/node/bin

conda_install() {
  command -v micromamba >/dev/null &&
    micromamba create --quiet --yes --channel conda-forge --prefix "$tools/$1" "${@:2}" >&2
}
fail() {
  echo "$1" >&2
  exit 1
}
install_packages() {
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --silent --ignore-scripts
}

if [ ! -d "$(rustc --print target-libdir --target $wasm)" ]; then
  if [ -x "$tools/rust/bin/rustc" ] || conda_install rust rust=1.96.0 rust-std-$wasm=1.96.0; then
    PATH=$tools/rust/bin:$PATH
  else
    rustup target add $wasm || fail "Rust's $wasm target is needed: install rustup or micromamba"
  fi
fi
command -v npm >/dev/null || conda_install node nodejs || fail "Node.js 20.16 or later is needed"
