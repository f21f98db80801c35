# Each example runs to its end, as the tests' build compiled it.
cargo test --quiet --workspace --no-run
examples=$(basename -s .rs examples/*.rs | grep -vx manual) || { echo "no example was found" >&2 && exit 1; }
for example in $examples; do
  "target/debug/examples/$example"
done
