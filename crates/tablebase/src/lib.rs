#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod endgame;
mod erosion;
mod error;
#[cfg(feature = "files")]
mod folder;
mod material;
mod memory;
mod messages;
mod probe;
mod solver;
mod table;
mod tables;
mod value;

pub use endgame::{Endgame, Scope};
pub use erosion::{Erosion, Tiers};
pub use error::Error;
#[cfg(feature = "files")]
pub use folder::{Progress, build};
pub use material::{MAX_INDICES, Material, Moves, Positions, choose};
pub use messages::phrases;
pub use probe::Probe;
pub use solver::Solver;
pub use table::{Table, Totals};
pub use tables::Tables;
pub use value::Value;
