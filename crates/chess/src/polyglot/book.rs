//! A whole book.

use alloc::vec::Vec;
use core::cmp::Reverse;

use game_core::Rng;

use super::{BookError, Entry, key::keys_of};
use crate::{Move, Position};

/// An opening book in memory. To make one, or to merge several, collect their [`Entry`] values.
///
/// ```no_run
/// use chess::{Position, polyglot::Book};
///
/// let book = Book::from_bytes(&std::fs::read("openings.bin")?)?;
/// for (mv, weight) in book.moves(&Position::default()) {
///     println!("{mv} {weight}");
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book {
    /// In the order of their keys.
    entries: Vec<Entry>,
}

impl Book {
    /// Reads a `.bin` file. Every entry is kept as it is, so the same bytes are written back.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BookError> {
        let (whole, rest) = bytes.as_chunks();
        if !rest.is_empty() {
            return Err(BookError::Cut { offset: bytes.len() - rest.len() });
        }
        let entries: Vec<_> = whole.iter().copied().map(Entry::from_bytes).collect();
        match entries.windows(2).position(|pair| pair[0].key > pair[1].key) {
            Some(before) => Err(BookError::Unsorted { offset: (before + 1) * Entry::SIZE }),
            None => Ok(Self { entries }),
        }
    }

    /// The bytes of its `.bin` file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.entries.iter().flat_map(|entry| entry.to_bytes()).collect()
    }

    /// Every entry, in the order of their keys.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The book's legal moves in a position, each once with its weight, the heaviest first.
    ///
    /// An en passant square that cannot be used changes the key but not the position, so the
    /// entries under both keys count.
    pub fn moves(&self, position: &Position) -> Vec<(Move, u32)> {
        let mut moves: Vec<(Move, u32)> = Vec::new();
        for (mv, entry) in self.entries_for(position) {
            match moves.iter_mut().find(|(listed, _)| *listed == mv) {
                Some((_, weight)) => *weight = weight.saturating_add(entry.weight.into()),
                None => moves.push((mv, entry.weight.into())),
            }
        }
        moves.sort_by_key(|&(_, weight)| Reverse(weight));
        moves
    }

    /// The entries that make up those moves, each with its own.
    pub fn entries_for(&self, position: &Position) -> impl Iterator<Item = (Move, &Entry)> {
        let entries = keys_of(position).flat_map(|key| self.filed_under(key));
        entries.filter_map(|entry| Some((entry.move_in(position)?, entry)))
    }

    /// One of the [`moves`](Self::moves), as likely as its weight says. There is none once the
    /// game has left the book.
    ///
    /// ```
    /// # use chess::{Game, polyglot::{Book, Entry}};
    /// let (mut game, mut rng) = (Game::default(), game_core::Rng::new(1));
    /// let mv = game.play_text("e4")?;
    /// let book: Book = Entry::all_in(&game).collect();
    /// assert_eq!(book.pick(game.start(), &mut rng), Some(mv));
    /// assert_eq!(book.pick(game.position(), &mut rng), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn pick(&self, position: &Position, rng: &mut Rng) -> Option<Move> {
        let moves = self.moves(position);
        let total: u64 = moves.iter().map(|&(_, weight)| u64::from(weight)).sum();
        let mut ticket = rng.next_u64().checked_rem(total)?;
        for (mv, weight) in moves {
            match ticket.checked_sub(weight.into()) {
                Some(rest) => ticket = rest,
                None => return Some(mv),
            }
        }
        None
    }

    fn filed_under(&self, key: u64) -> impl Iterator<Item = &Entry> {
        let first = self.entries.partition_point(|entry| entry.key < key);
        self.entries[first..].iter().take_while(move |entry| entry.key == key)
    }
}

/// Entries of one key and move become one, with the sum of their weights and the first `learn`.
/// Where a sum passes 65,535, all the weights of that key shrink in proportion, though not to 0.
impl FromIterator<Entry> for Book {
    fn from_iter<I: IntoIterator<Item = Entry>>(entries: I) -> Self {
        let mut loose = Vec::from_iter(entries);
        loose.sort_by_key(|entry| (entry.key, entry.code));
        let sum = |alike: &[Entry]| alike.iter().map(|entry| u64::from(entry.weight)).sum::<u64>();
        let mut entries = Vec::new();
        for of_one_key in loose.chunk_by(|left, right| left.key == right.key) {
            let moves = || of_one_key.chunk_by(|left, right| left.code == right.code);
            let limit = u64::from(u16::MAX);
            let heaviest = moves().map(sum).fold(limit, u64::max);
            let scaled = |alike| (sum(alike) * limit).div_ceil(heaviest) as u16;
            entries.extend(moves().map(|alike| Entry { weight: scaled(alike), ..alike[0] }));
        }
        entries.sort_by_key(|entry| (entry.key, Reverse(entry.weight)));
        Self { entries }
    }
}
