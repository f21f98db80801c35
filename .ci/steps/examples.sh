# Each example runs to its end. The tests' build holds them.
cargo test --quiet --workspace --no-run
for example in $(sed -n '/^\[\[example\]\]/{n;s/name = "\(.*\)"/\1/p}' examples/Cargo.toml); do
  "target/debug/examples/$example"
done
