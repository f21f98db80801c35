//! What only handwritten records need.

use crate::{Format, Played, Record};

/// The reading of score sheets that pupils write by hand, with their gaps and slips. A game gives
/// one as its [`Format::SCORE_SHEET`].
pub trait ScoreSheet<P: Format> {
    /// The positions that records are known to start from without saying so.
    fn unstated_starts(&self) -> &'static [&'static str];

    /// The name that a sheet gives to the player of a side, in a tag or in the words on top.
    fn player(&self, record: &Record, side: P::Side) -> Option<String>;

    /// [Cuts a pasted list](crate::split_moves) into its moves, which may hold spaces.
    fn split_moves(&self, text: &str) -> Vec<String>;

    /// If `text` holds the place of a move that is missing, the position with the turn handed over.
    fn skip_missing_move(&self, position: &P, text: &str) -> Option<P>;

    /// The side that tried a refused move. Its text may name another than the side to move.
    fn mover_of(&self, position: &P, text: &str) -> P::Side;

    /// For a [repair](crate::Options::repair): how to take the first moves of a main line, if they
    /// need mending together. The others are played as they are written.
    fn repair_line(&self, start: &P, texts: &[&str]) -> Vec<Played<P::Move>>;

    /// Whether a record says that the referee called time after its last move.
    fn ends_at_time_call(&self, record: &Record) -> bool;
}
