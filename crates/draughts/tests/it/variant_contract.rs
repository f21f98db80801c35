//! The promises of the shared traits, and the stored forms, in every variant.

use draughts::{Game, Move, Position, Rules, Square, prelude::*};
use game_core::conformance::Kit;
use proptest::prelude::*;

use crate::generator::own_rows;

proptest! {
    #![proptest_config(crate::seeded::config(1, 60))]

    #[test]
    fn any_row_conforms(variant in own_rows()) {
        Kit::new(Position::initial(variant)).with_games(1).with_plies(60).check_all().unwrap();
    }
}

proptest! {
    #![proptest_config(crate::seeded::config(1, 4_000))]

    #[test]
    fn any_number_is_one_move_or_none(number: u64, shift in 0..64) {
        let packed = number >> shift;
        if let Some(mv) = Move::unpack(packed) {
            prop_assert_eq!(mv.pack(), packed);
            prop_assert_eq!(mv.to_string().parse(), Ok(mv));
        }
    }
}

#[test]
fn the_largest_captures_are_stored_whole() {
    let sweep = |variant: Rules, most| {
        let squares = variant.board().squares(variant.board().all());
        let end = squares.clone().next_back().unwrap();
        let can_be_taken = |&square: &Square| Move::new(end, end, [square]).is_some();
        Move::new(end, end, squares.rev().filter(can_be_taken).take(most)).unwrap()
    };
    for mv in [sweep(Rules::Canadian, 72), sweep(Rules::Frisian, 50), sweep(Rules::Turkish, 16)] {
        assert_eq!(Move::unpack(mv.pack()), Some(mv));
    }
    let beyond = sweep(Rules::Turkish, 17);
    assert_eq!(Move::unpack(beyond.pack()), None);
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&beyond).unwrap()), Ok(beyond));
}

#[test]
fn stored_forms_are_frozen() {
    let start = crate::variant_position("turkish", "W:Wa3:Ba4,Kb5");
    let mv = start.read_move("a3xc5").unwrap();
    assert_eq!((start.move_index(mv), start.move_index_count()), (40 * 64 + 26, 4096));
    assert_eq!((mv.pack(), start.hash64()), (11894463215799058855, 16083602733515970471));
    let json = r#"[{"rules":"turkish","position":"W:Wa3:BKb5,a4"},"a3xc5[b5,a4]@8x8-full"]"#;
    assert_eq!(serde_json::to_string(&(start, mv)).unwrap(), json);
    assert_eq!(serde_json::from_str::<(Position, Move)>(json).unwrap(), (start, mv));
    let sets = [1u64 << 40, 1 << 25 | 1 << 32, 1 << 25].map(u64::to_le_bytes).concat();
    assert_eq!(postcard::to_allocvec(&start).unwrap(), [&[18, 25, 0], &sets[..]].concat());
}

#[test]
fn a_stored_game_keeps_its_ban() {
    let mut game = Game::new(crate::variant_position("frisian", "W:WK46,50:B1,5,6"));
    for text in "46-41 1-7 41-46 7-12 46-41 12-17".split(' ') {
        game.play_text(text).unwrap();
    }
    let read: Game = postcard::from_bytes(&postcard::to_allocvec(&game).unwrap()).unwrap();
    assert_eq!((read.moves(), read.legal_moves().len()), (game.moves(), 2));
}
