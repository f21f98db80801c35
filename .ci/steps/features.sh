# Each crate builds without warnings with no feature, and with each feature alone.
source .ci/crates.sh
for manifest in $manifests; do
  # A default of `std` alone would be the same build as `std`.
  features=$(sed -n -e '/^default = \["std"\]$/d' \
    -e '/^\[features\]/,/^\[/s/^\([a-z-]*\) = .*/\1/p' "$manifest")
  for feature in "" $features; do
    echo "$manifest [$feature]"
    cargo clippy --quiet --manifest-path "$manifest" --no-default-features --features "$feature" \
      -- -D warnings
  done
done
