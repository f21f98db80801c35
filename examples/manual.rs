//! Runs the Rust code in the README and the docs as tests.

#![cfg(doctest)]

#[doc = include_str!("../README.md")]
struct Readme;
