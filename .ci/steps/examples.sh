# Each example runs to its end, as the tests' build compiled it.
cargo test --quiet --workspace --no-run
for source in examples/*.rs; do
  example=$(basename "$source" .rs)
  [ "$example" = manual ] || "target/debug/examples/$example"
done
