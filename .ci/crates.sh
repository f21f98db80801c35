# The manifests of the crates that go to crates.io. The bindings go to PyPI and npm.
manifests=$(grep -L '^publish = false' crates/*/Cargo.toml)
