#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod client;
pub mod diff;
mod error;
mod limits;
mod messages;
mod openings;
mod process;
mod protocol;
mod score;
mod server;
mod sprt;
mod tournament;
// For the fuzz targets.
#[doc(hidden)]
pub mod wire;

pub use client::{Engine, Launch, Reply, SearchInfo};
pub use error::Error;
pub use limits::{SearchLimits, TimeLeft};
pub use messages::phrases;
pub use openings::Openings;
pub use process::exit;
pub use protocol::Protocol;
pub use score::{Elo, MatchScore};
pub use server::Server;
pub use sprt::{EloScale, Hypothesis, Sprt};
pub use tournament::{
    Adjudication, Entrant, Event, Finished, Ruling, Standings, Streak, Tournament,
};
pub use wire::dxp::ADDRESS as DXP_ADDRESS;
