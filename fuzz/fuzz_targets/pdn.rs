//! Files of draughts games.
#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    qilu_fuzz::records::check::<draughts::Position>(file);
});
