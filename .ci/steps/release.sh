# The released API holds: cargo-semver-checks finds no break, and the release's callers compile.
release=a024641
checker_version=0.51.0

checkout=$PWD
work=$checkout/target/released/$release
released=$(mktemp -d)
trap 'rm -rf "$released"' EXIT

if ! git cat-file -e "$release^{commit}"; then
  echo "this step needs the commit $release: fetch the whole history" >&2
  exit 1
fi
git archive "$release" | tar -x -C "$released"

# The checker is large and runs only briefly, so it is built without optimisation.
if ! cargo semver-checks --version 2>/dev/null | grep -qx "cargo-semver-checks $checker_version"
then
  CARGO_PROFILE_DEV_DEBUG=false cargo install --quiet --debug --locked \
    "cargo-semver-checks@$checker_version"
fi

package_in() {
  sed -n '0,/^name = /s/^name = "\(.*\)"/\1/p' "$1/Cargo.toml"
}

# The release names the libraries, so a new one is left out and a lost one fails.
libraries=()
packages=()
for root in "$released"/crates/*/src/lib.rs; do
  folder=${root%/src/lib.rs}
  libraries+=("${folder##*/}")
  packages+=(--package "$(package_in "$folder")")
done

# Left to itself, the checker would build each library apart, and ignore the lock file.
describe_api() {
  RUSTC_BOOTSTRAP=1 RUSTDOCFLAGS="-Z unstable-options --output-format json --cap-lints allow \
    --document-private-items --document-hidden-items" \
    cargo doc --quiet --locked --lib --no-deps --all-features "${packages[@]}" \
    --manifest-path "$1/Cargo.toml" --target-dir "$2"
}

check_semver() {
  describe_api "$released" "$work/then"
  describe_api "$checkout" "$work/now"
  for library in "${libraries[@]}"; do
    echo "$library"
    api=doc/${library//-/_}.json
    cargo semver-checks --release-type minor \
      --baseline-rustdoc "$work/then/$api" --current-rustdoc "$work/now/$api"
  done
}

# Empties a released library, so that its tests call today's, with every feature that it had.
redirect_tests() {
  local folder=$released/crates/$1 package features
  package=$(package_in "$folder")
  features=$(sed -n '/^\[features\]/,/^\[/s/^\([a-z-]*\) = .*/"\1",/p' "$folder/Cargo.toml")
  echo '//! Only the tests are left.' >"$folder/src/lib.rs"
  sed -i -e "s/^name = \"$package\"/name = \"released-$package\"/" \
    -e '/^\[lib\]/,/^$/d' -e '/path = "\."/d' "$folder/Cargo.toml"
  printf '\n[dev-dependencies.%s]\npath = "%s"\nfeatures = [%s]\n' \
    "$package" "$checkout/crates/$1" "$features" >>"$folder/Cargo.toml"
}

# The checker sees neither the types in a signature nor what one crate exports from another.
check_callers() {
  for library in "${libraries[@]}"; do
    redirect_tests "$library"
  done
  sed -i "s|path = \"[./]*crates/|path = \"$checkout/crates/|" \
    "$released/Cargo.toml" "$released/examples/web/Cargo.toml"
  export CARGO_TARGET_DIR=$work/callers RUSTFLAGS="--allow deprecated"
  cargo check --quiet --manifest-path "$released/Cargo.toml" --all-targets --all-features \
    --workspace --exclude qilu-benches
  cargo check --quiet --manifest-path "$released/examples/web/Cargo.toml" --all-targets
}

check_semver
check_callers
