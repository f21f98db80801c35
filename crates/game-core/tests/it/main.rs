//! The tests that need a game to run on.

mod conformance;
mod toy;
