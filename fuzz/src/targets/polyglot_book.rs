//! Polyglot books.

use chess::{
    Position,
    polyglot::{self, Book},
};
use game_core::{Position as _, Rng};

use crate::check_message;

pub fn run(bytes: &[u8]) {
    match Book::from_bytes(bytes) {
        Ok(book) => {
            assert_eq!(book.to_bytes(), bytes);
            follow(&book);
        }
        Err(error) => check_message(error),
    }
    // A fuzzer cannot guess a key, so each entry is also filed under positions with special moves.
    for fen in ["r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6", "r3k2r/8/8/8/8/8/6p1/R3K2R b Qk"] {
        let position: Position = fen.parse().unwrap();
        let key = polyglot::key(&position).to_be_bytes();
        let entries = bytes.as_chunks::<8>().0.iter().flat_map(|rest| [key, *rest]);
        let book = Book::from_bytes(&Vec::from_iter(entries.flatten())).unwrap();
        let merged = Book::from_iter(book.entries().iter().copied());
        assert_eq!(Book::from_bytes(&merged.to_bytes()).as_ref(), Ok(&merged));
        assert_eq!(checked_moves(&book, &position), checked_moves(&merged, &position));
    }
}

fn follow(book: &Book) {
    let (mut position, mut rng) = (Position::default(), Rng::new(0));
    for _ in 0..100 {
        let moves = checked_moves(book, &position);
        let Some(mv) = book.pick(&position, &mut rng) else { return };
        assert!(moves.contains(&mv.to_string()));
        position.play_unchecked(mv);
    }
}

/// The book's moves in the order of their text. They must be legal and differ.
fn checked_moves(book: &Book, position: &Position) -> Vec<String> {
    let moves = book.moves(position);
    assert!(moves.iter().all(|(mv, _)| position.legal_moves().contains(mv)), "{moves:?}");
    let mut texts = Vec::from_iter(moves.iter().map(|(mv, _)| mv.to_string()));
    texts.sort();
    assert!(texts.is_sorted_by(|a, b| a < b), "{texts:?}");
    texts
}
