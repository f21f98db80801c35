//! The module inside the npm package. It only translates: `js/` is its public face, checks the
//! types of all arguments, and holds the documentation.
//!
//! It is built once with the feature `whole`, and once with each game's feature alone.

#![no_main]

mod board;
#[cfg(feature = "chess")]
mod chess;
mod clocks;
mod data;
#[cfg(feature = "drawing")]
mod drawing;
mod game;
mod js;
mod kinds;
#[cfg(not(feature = "records"))]
mod pgn;
#[cfg(feature = "shuqi")]
mod proofs;
#[cfg(feature = "records")]
mod record;

cfg_select! {
    feature = "whole" => {
        mod analysis;
        mod book;
        mod catalogue;
        mod club;
        mod notes;
        mod records;
        mod setup;
        mod solver;
        mod tree;
        mod typescript;
    }
    _ => {
        mod value;
    }
}
