# The README's test command.
cargo test --workspace

# The games again, on the path that a processor without AVX2 takes.
QILU_PORTABLE=1 cargo test --workspace --test it -- generator:: perft:: reference:: replies::
