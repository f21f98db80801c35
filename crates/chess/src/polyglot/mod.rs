//! Opening books in the Polyglot format (`.bin`), and its keys.
//!
//! ```
//! use chess::{Game, Position, polyglot::{Book, Entry}};
//!
//! let mut entries = Vec::new();
//! for line in ["e4 e5", "d4 d5", "e4 c5"] {
//!     let mut game = Game::default();
//!     for text in line.split(' ') {
//!         game.play_text(text)?;
//!     }
//!     entries.extend(Entry::all_in(&game));
//! }
//! let bytes = Book::from_iter(entries).to_bytes();
//!
//! let book = Book::from_bytes(&bytes)?;
//! assert_eq!(book.moves(&Position::default()), [("e2e4".parse()?, 2), ("d2d4".parse()?, 1)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod book;
mod entry;
mod error;
mod key;
mod random64;

pub use book::Book;
pub use entry::Entry;
pub use error::BookError;
pub use key::{key, key_after};
