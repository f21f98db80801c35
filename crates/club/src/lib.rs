#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod error;
mod groups;
mod marks;
mod messages;
mod refereed_game;
mod review;
mod roster;
mod sheet;
mod start;
mod tournament;
mod worksheet;

pub use error::Error;
pub use groups::Groups;
pub use marks::{Marker, Marking, Marks};
pub use messages::phrases;
pub use refereed_game::RefereedGame;
pub use review::{Mistake, Opinion, Review, Severity};
pub use roster::Roster;
pub use sheet::Sheet;
pub use start::started_by;
pub use tournament::{Finish, Pairing, Round, Scoring, Standing, System, Tournament};
pub use worksheet::{Exercise, Part, Topic, Worksheet};
