# What users get: the packaged crates, a git dependency, and the installed command.
source .ci/crates.sh
checkout=$PWD
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT
export CARGO_TARGET_DIR=$outside/target CARGO_PROFILE_DEV_DEBUG=false

# The packaged command is installed below, and with it every archive. Verifying would build each apart.
cargo package --workspace --allow-dirty --no-verify

# Runs the embedder in a new project whose manifest ends with the standard input.
embed() {
  mkdir -p "$outside/$1/src"
  cp .ci/embedder.rs "$outside/$1/src/main.rs"
  { printf '[package]\nname = "embedder"\nedition = "2024"\n\n[dependencies]\n' && cat; } \
    >"$outside/$1/Cargo.toml"
  (cd "$outside/$1" && cargo run --quiet >"../$1.txt")
}

mkdir "$outside/crates"
for archive in "$CARGO_TARGET_DIR"/package/*.crate; do
  tar -xzf "$archive" -C "$outside/crates"
done
{
  echo '[patch.crates-io]'
  for manifest in $manifests; do
    name=$(sed -n '0,/^name = /s/^name = "\(.*\)"/\1/p' "$manifest")
    folder=$(echo "$outside/crates/$name"-[0-9]*)
    ls "$folder"/{README.md,LICENSE-MIT,LICENSE-APACHE} >/dev/null
    [ "$name" = qilu-cli ] || echo "$name = { path = \"$folder\" }"
  done
} >"$outside/patch.toml"
{ echo 'qilu = "*"' && cat "$outside/patch.toml"; } | embed packaged
cargo install --quiet --debug --path "$outside"/crates/qilu-cli-[0-9]* --root "$outside" \
  --config "$outside/patch.toml"
[ "$("$outside/bin/qilu" perft chess 4)" = 197281 ]
"$outside/bin/qilu" completions bash | bash -n

git init --quiet --bare --initial-branch main "$outside/qilu.git"
git -C "$outside/qilu.git" fetch --quiet --update-shallow "$checkout" HEAD:main
embed from-git <<<"qilu = { git = \"file://$outside/qilu.git\" }"

grep -q '^chess 400 ' "$outside/packaged.txt"
diff "$outside/packaged.txt" "$outside/from-git.txt"
