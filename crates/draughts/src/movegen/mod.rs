//! The move generator: one piece of code, driven by a variant's [`Movement`](crate::Movement).
//!
//! Quiet moves and the single captures of men are found for all pieces at once. Only longer
//! captures, and those of kings, need a search. Each module uses only those above it here:
//!
//! | module | job |
//! |---|---|
//! | `pieces`, `directions`, `collector` | the data that is passed around |
//! | `jump` | the rules of one jump |
//! | `crowded` | the search for captures where there are too many orders to try |
//! | `spec` | a variant's rules, chosen at compile time or at run time |
//! | `generator` | what can be found for all pieces at once |
//! | `lifted`, `flying`, `short` | fast searches for the captures of flying kings, and of the others |
//! | `search` | the search for captures in any variant |
//! | `list`, `count` | the legal moves, and their number |
//! | `siblings`, `replies` | the number of moves in four positions at once, and in all the children of one |

mod collector;
mod count;
mod crowded;
mod directions;
mod flying;
mod generator;
mod jump;
mod lifted;
mod list;
mod pieces;
mod replies;
mod search;
mod short;
mod siblings;
mod spec;

pub use crowded::Bounder;
pub use directions::union;
pub use generator::Generator;
pub use jump::{Capturer, PartialCapture};
pub use pieces::{Pieces, Step};
pub use spec::{Black, Dynamic, Fixed, Set, Spec, White};
