# Programs that follow the released manual still work: its code and its examples, on today's crates.
release=5799566

if ! git cat-file -e "$release^{commit}"; then
  echo "this step needs the commit $release: fetch the whole history" >&2
  exit 1
fi
released=$(mktemp -d)
trap 'rm -rf "$released"' EXIT
git archive "$release" README.md README.zh.md docs examples | tar -x -C "$released"

# The steps of CHANGELOG.md's table that this code needs. Everything else must run unchanged.
sed -i -E '/^```rust/,/^```$/{
  s/draughts::variants::/draughts::/
  s/Variant::INTERNATIONAL/Rules::International/
  s/\bVariant\b/Rules/
}' "$released/docs/draughts.md"
sed -i 's/game.claim_draw()/game.claim_draw(chess::Color::White)/' "$released/docs/embedding.md"

# The tests' build holds the libraries.
built=$(cargo test --quiet --workspace --no-run --message-format json)
flags=(--edition 2024 -L "$PWD/target/debug/deps")
for library in qilu postcard serde_json thiserror; do
  flags+=(--extern "$library=$(grep -o "[^\"]*/lib$library-[0-9a-f]*\.rlib" <<<"$built" | tail -1)")
done

cd "$released/examples"
rustdoc --test "${flags[@]}" manual.rs | tee manual.txt
grep -q '^test result: ok. [1-9]' manual.txt
for example in *.rs; do
  [ "$example" = manual.rs ] && continue
  rustc "${flags[@]}" --cap-lints allow -o example "$example"
  ./example >/dev/null
done
