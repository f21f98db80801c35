#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

mod board;
mod coord;
mod lines;
mod set;
mod shift;
mod symmetry;
mod topology;

pub use board::Board;
pub use coord::{Coord, Step};
pub use set::{PointSet, Points, Set32, Set64, Set128};
pub use shift::Shift;
pub use symmetry::{Symmetry, Transform};
pub use topology::{Topology, hex, square};
