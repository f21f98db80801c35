//! Hands libFuzzer the target that `QILU_FUZZ_TARGET` names.
#![no_main]

use std::{env, sync::LazyLock};

use qilu_fuzz::targets::{ALL, Target};

static TARGET: LazyLock<Target> = LazyLock::new(|| {
    let wanted = env::var("QILU_FUZZ_TARGET").unwrap_or_default();
    let found = ALL.into_iter().find(|(name, _)| *name == wanted);
    found.unwrap_or_else(|| panic!("QILU_FUZZ_TARGET must be one of {:?}", ALL.map(|it| it.0)))
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET.1(bytes));
