# Builds every fuzz target and gives each a few seconds. libFuzzer is compiled from C++.
source .ci/debian.sh
install_missing g++
cargo fmt --manifest-path fuzz/Cargo.toml --check
fuzz/run.sh 3
