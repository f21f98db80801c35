//! Polyglot keys and books. The keys in `polyglot.tsv` were computed by python-chess 1.11.2.

use chess::{
    Move, Position, Rules, Setup,
    polyglot::{self, Book, BookError, Entry},
    prelude::*,
};
use game_core::{Named, Rng};

use crate::{game, generator::scattered, position, position960};

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

fn bytes_of(key: u64, code: u16, weight: u16, learn: u32) -> Vec<u8> {
    [&key.to_be_bytes()[..], &code.to_be_bytes(), &weight.to_be_bytes(), &learn.to_be_bytes()]
        .concat()
}

fn weighing(position: &Position, text: &str, weight: u16) -> Entry {
    let mut entry = Entry::new(polyglot::key(position), position, mv(text));
    entry.weight = weight;
    entry
}

#[test]
fn keys_are_those_of_another_program() {
    for row in include_str!("../data/polyglot.tsv").lines().skip(1) {
        let [rules, before, text, after, key] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let key = u64::from_str_radix(key, 16).unwrap();
        let before = Position::read_position(Rules::from_name(rules).unwrap(), before).unwrap();
        assert_eq!(polyglot::key_after(&before, mv(text)), key, "{row}");
        assert_eq!(polyglot::key(after.parse::<Setup>().unwrap()), key, "{row}");
    }
}

#[test]
fn entries_have_the_formats_bytes() {
    for (position, text, code) in [
        (Position::default(), "e2e4", 0x031c),
        (position("4k3/8/8/8/8/8/8/R3K2R w KQ"), "e1g1", 0x0107),
        (position("r3k3/8/8/8/8/8/8/4K3 b q"), "e8c8", 0x0f38),
        (position960("4k3/8/8/8/8/8/8/1RK5 w B"), "c1b1", 0x0081),
        (position("3k4/8/8/8/8/8/8/K3R3 w"), "e1g1", 0x0106),
        (position("4k3/P7/8/8/8/8/8/4K3 w"), "a7a8n", 0x1c38),
    ] {
        let mut entry = weighing(&position, text, 0x0102);
        entry.learn = 0x0304_0506;
        let bytes = bytes_of(entry.key, code, 0x0102, 0x0304_0506);
        assert_eq!(Book::from_iter([entry]).to_bytes(), bytes, "{text}");
        let book = Book::from_bytes(&bytes).unwrap();
        assert_eq!(
            (book.entries(), book.moves(&position)),
            (&[entry][..], vec![(mv(text), 0x0102)])
        );
    }
}

#[test]
fn every_legal_move_comes_back() {
    let mut rng = Rng::new(3);
    for position in (0..500).map(|_| scattered(&mut rng)) {
        for mv in position.legal_moves() {
            assert_eq!(Entry::new(0, &position, mv).move_in(&position), Some(mv), "{position:?}");
        }
    }
}

#[test]
fn a_position_is_found_under_the_en_passant_square_that_it_dropped() {
    let pinned = game(position("8/8/8/8/k3p2Q/8/3P4/3K4 w"), "d4 Kb4");
    let book: Book = Entry::all_in(&pinned).collect();
    assert!(book.entries().iter().any(|entry| entry.key == 0xecba_303c_d610_b817));
    assert_eq!(book.moves(&position("8/8/8/8/k2Pp2Q/8/8/3K4 b - d3")), [(mv("a4b4"), 1)]);

    // Where the capture is legal, the square makes another position.
    let free = game(position("8/8/8/8/k3p3/8/3P4/3K4 w"), "d4 Kb4");
    let book: Book = Entry::all_in(&free).collect();
    assert_eq!(book.moves(&position("8/8/8/8/k2Pp3/8/8/3K4 b - d3")), [(mv("a4b4"), 1)]);
    assert_eq!(book.moves(&position("8/8/8/8/k2Pp3/8/8/3K4 b")), []);
}

#[test]
fn weights_add_up_and_shrink_together() {
    let start = Position::default();
    let weights = [("a2a3", 1), ("e2e4", 65_535), ("h2h4", 0), ("d2d4", 30_000), ("e2e4", 65_535)];
    let book = Book::from_iter(weights.map(|(text, weight)| weighing(&start, text, weight)));
    let expected = [("e2e4", 65_535), ("d2d4", 15_000), ("a2a3", 1), ("h2h4", 0)];
    assert_eq!(book.entries(), expected.map(|(text, weight)| weighing(&start, text, weight)));
}

#[test]
fn moves_are_picked_by_weight() {
    let (start, mut rng) = (Position::default(), Rng::new(4));
    let weights = [("e2e4", 3), ("d2d4", 1), ("h2h4", 0)];
    let book = Book::from_iter(weights.map(|(text, weight)| weighing(&start, text, weight)));
    let picks: Vec<_> = (0..1000).map(|_| book.pick(&start, &mut rng).unwrap()).collect();
    let count = |text| picks.iter().filter(|&&picked| picked == mv(text)).count();
    assert!((700..800).contains(&count("e2e4")) && count("e2e4") + count("d2d4") == 1000);
    assert_eq!(Book::from_iter([weighing(&start, "h2h4", 0)]).pick(&start, &mut rng), None);
}

#[test]
fn any_code_is_kept_and_only_legal_ones_are_played() {
    let position = position("r3k3/1P6/8/3pP3/8/8/8/R3K2R w KQq d6");
    let key = polyglot::key(&position);
    let bytes: Vec<_> = (0..=u16::MAX).flat_map(|code| bytes_of(key, code, 1, 0)).collect();
    let book = Book::from_bytes(&bytes).unwrap();
    assert_eq!(book.to_bytes(), bytes);
    let moves = book.moves(&position);
    assert_eq!(moves.len(), position.count_moves());
    for (mv, weight) in moves {
        // Some programs write castling as the king's two steps.
        assert_eq!(weight, 1 + u32::from(position.castling_wing(mv).is_some()), "{mv}");
    }
}

#[test]
fn other_files_are_refused_with_the_place() {
    assert_eq!(Book::from_bytes(&[]), Ok(Book::default()));
    let bytes = [1, 5, 4].map(|key| bytes_of(key, 0x031c, 1, 0)).concat();
    let cut = Book::from_bytes(&bytes[..20]).unwrap_err();
    assert!(matches!(cut, BookError::Cut { offset: 16, .. }), "{cut}");
    let unsorted = Book::from_bytes(&bytes).unwrap_err();
    assert_eq!(unsorted.code(), "unsorted-book");
    assert!(unsorted.to_string().starts_with("the key at byte 32 is out of order"), "{unsorted}");
}
