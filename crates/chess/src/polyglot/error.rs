//! Why bytes are not a book.

use game_core::Coded;

use crate::messages;

game_core::coded! {
    /// Why bytes are not a Polyglot book. The codes are `cut-book` and `unsorted-book`.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
    #[error("{}", self.to_message())]
    pub enum BookError {
        /// The bytes end inside an entry.
        #[non_exhaustive]
        Cut {
            /// The byte at which that entry starts.
            offset: usize,
        } => messages::cut_book(offset);
        /// An entry has a lower key than the one before it.
        #[non_exhaustive]
        Unsorted {
            /// The byte at which that entry starts.
            offset: usize,
        } => messages::unsorted_book(offset);
    }
}
