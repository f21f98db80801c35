//! Polyglot books, with moves as text. Any game but chess and Chess960 is refused as `chess-only`.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use chess::polyglot::{self, Book, Entry};
use game_core::Rng;

use crate::{AnyGame, Error};

/// A move of an opening book.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct BookMove {
    /// The move, in plain form.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub text: String,
    /// How often to play it, in proportion to the others.
    pub weight: u32,
    /// Free for a program's own use, and mostly 0.
    pub learn: u32,
}

impl AnyGame {
    /// The key that Polyglot files the present position under.
    pub fn polyglot_key(&self) -> Result<u64, Error> {
        let game = self.chess()?;
        let last = game.positions().nth_back(1).zip(game.moves().last());
        Ok(last.map_or(polyglot::key(game.position()), |(at, &mv)| polyglot::key_after(at, mv)))
    }

    /// A book's legal moves in the present position, the heaviest first.
    ///
    /// ```
    /// let mut game = qilu::AnyGame::new("chess".parse()?);
    /// game.play("e4")?;
    /// let book = game.book_entries()?.into_iter().collect();
    /// game.undo();
    /// assert_eq!(game.book_moves(&book)?[0].text, "e2e4");
    /// assert_eq!(game.book_pick(&book, 7)?.unwrap(), "e2e4");
    /// # Ok::<(), qilu::Error>(())
    /// ```
    pub fn book_moves(&self, book: &Book) -> Result<Vec<BookMove>, Error> {
        let position = self.chess()?.position();
        let describe = |(mv, weight): (chess::Move, u32)| {
            let first = book.entries_for(position).find(|&(listed, _)| listed == mv);
            BookMove { text: mv.to_string(), weight, learn: first.map_or(0, |it| it.1.learn) }
        };
        Ok(book.moves(position).into_iter().map(describe).collect())
    }

    /// One of those, as likely as its weight says. The same seed gives the same move.
    pub fn book_pick(&self, book: &Book, seed: u64) -> Result<Option<String>, Error> {
        Ok(book.pick(self.chess()?.position(), &mut Rng::new(seed)).map(|mv| mv.to_string()))
    }

    /// An entry for each move played. Those of many games are collected into a book.
    pub fn book_entries(&self) -> Result<Vec<Entry>, Error> {
        Ok(Entry::all_in(self.chess()?).collect())
    }
}
