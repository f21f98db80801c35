# Each crate builds without warnings with no feature, and with each feature alone.
source .ci/crates.sh
for manifest in $manifests; do
  for feature in "" $(sed -n '/^\[features\]/,/^\[/s/^\([a-z-]*\) = .*/\1/p' "$manifest"); do
    echo "$manifest [$feature]"
    cargo clippy --quiet --manifest-path "$manifest" --no-default-features --features "$feature" \
      -- -D warnings
  done
done
