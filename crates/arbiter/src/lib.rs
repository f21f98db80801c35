#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod budget;
mod client;
mod contest;
pub mod diff;
mod error;
mod messages;
mod openings;
pub mod process;
mod protocol;
mod server;
mod sprt;
mod tally;
mod wire;

pub use budget::{Budget, Clock, TimeControl};
pub use client::{Engine, Launch, Reply, Thought};
pub use contest::{Adjudication, Contest, Entrant, Event, Finished, Format, Ruling, Standings};
pub use error::Error;
pub use messages::phrases;
pub use openings::Openings;
pub use protocol::Protocol;
pub use server::Server;
pub use sprt::{Hypothesis, Sprt};
pub use tally::{Elo, Tally};
pub use wire::dxp::ADDRESS as DXP_ADDRESS;
