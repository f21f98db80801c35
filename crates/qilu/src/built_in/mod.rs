//! Qilu's own games, chosen by name.

/// Evaluates `$body` for whichever game an enum with a variant for each holds. `$inner` is the
/// variant's field, and `$P` the game's position type.
macro_rules! for_its_game {
    ($enum:ident, $value:expr, |$inner:pat_param $(, $P:ident)?| $body:expr) => {
        match $value {
            #[cfg(feature = "chess")]
            $enum::Chess($inner) => {
                $(type $P = chess::Position;)?
                $body
            }
            #[cfg(feature = "draughts")]
            $enum::Draughts($inner) => {
                $(type $P = draughts::Position;)?
                $body
            }
            #[cfg(feature = "chaigou")]
            $enum::Chaigou($inner) => {
                $(type $P = chaigou::Position;)?
                $body
            }
            #[cfg(feature = "shuqi")]
            $enum::Shuqi($inner) => {
                $(type $P = shuqi::Position;)?
                $body
            }
        }
    };
}

mod any_game;
mod kind;
#[cfg(feature = "record")]
pub mod records;
#[cfg(feature = "serde")]
mod serialization;
#[cfg(feature = "diff")]
pub mod suite;

pub use any_game::AnyGame;
pub use kind::GameKind;
