# Each example runs to its end.
for example in $(sed -n '/^\[\[example\]\]/{n;s/name = "\(.*\)"/\1/p}' examples/Cargo.toml); do
  cargo run --quiet --package qilu-examples --example "$example"
done
