//! Games that have been cut from a file, but not yet built.

use std::{
    cell::Cell,
    io::{self, Read},
    iter,
    ops::Range,
};

use super::{GameText, Reader, Syntax, cursor::Cursor, token::Token};
use crate::{Decoding, Place};

/// Some games in a row, with their text, so that another thread can build their records.
#[derive(Clone, Debug)]
pub struct Batch {
    text: String,
    tokens: Vec<Token>,
    games: Vec<Game>,
    /// Those of the first game.
    place: Place,
    index: usize,
    syntax: Syntax,
}

#[derive(Clone, Debug)]
struct Game {
    text: Range<usize>,
    tokens: Range<usize>,
    decoding: Decoding,
}

impl<R: Read> Reader<R> {
    /// The games, in batches of about [`Batch::BYTES`] of text. An error of the source comes after
    /// the games before it.
    ///
    /// ```
    /// use record::{Reader, Source, Syntax};
    ///
    /// let reader = Reader::new(Source::new(&b"1. e4 e5 *\n\n1. d4 *"[..]), Syntax::Pgn);
    /// let batch = reader.batches().next().unwrap()?;
    /// let count = move || batch.map(|game| game.moves().count()).sum::<usize>();
    /// assert_eq!(std::thread::spawn(count).join().unwrap(), 3);
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn batches(mut self) -> impl Iterator<Item = io::Result<Batch>> {
        let mut error = None;
        iter::from_fn(move || {
            let mut batch: Option<Batch> = None;
            // A game that is too long ends its batch, so the text that is skipped after it is in none.
            while error.is_none() && batch.as_ref().is_none_or(|it| it.text.len() < Batch::BYTES) {
                match self.next_game() {
                    Ok(Some(game)) => batch.get_or_insert_with(|| Batch::before(&game)).push(&game),
                    Ok(None) => break,
                    Err(cause) => error = Some(cause),
                }
            }
            batch.map(Ok).or_else(|| error.take().map(Err))
        })
    }
}

impl Batch {
    /// A batch ends with the game that brings its text to this size.
    pub const BYTES: usize = 64 << 10;

    fn before(first: &GameText<'_>) -> Self {
        Self {
            text: String::with_capacity(Self::BYTES + Self::BYTES / 8),
            tokens: Vec::with_capacity(Self::BYTES / 4),
            games: Vec::new(),
            place: first.cursor_at_start().place,
            index: first.index,
            syntax: first.syntax,
        }
    }

    fn push(&mut self, game: &GameText<'_>) {
        let (text, tokens) = (self.text.len(), self.tokens.len());
        self.text.push_str(&game.buffer[game.start..game.end]);
        self.tokens.extend_from_slice(game.tokens);
        let (text, tokens) = (text..self.text.len(), tokens..self.tokens.len());
        self.games.push(Game { text, tokens, decoding: game.decoding });
    }

    /// What `visit` makes of each game in turn.
    pub fn map<T>(&self, mut visit: impl FnMut(&GameText<'_>) -> T) -> impl Iterator<Item = T> {
        let cursor = Cell::new(Cursor { offset: 0, place: self.place });
        self.games.iter().enumerate().map(move |(number, game)| {
            visit(&GameText {
                buffer: &self.text,
                start: game.text.start,
                end: game.text.end,
                tokens: &self.tokens[game.tokens.clone()],
                cursor: &cursor,
                index: self.index.wrapping_add(number),
                syntax: self.syntax,
                decoding: game.decoding,
            })
        })
    }
}
