//! Set-ups, and the questions that are asked of a position by name.

use std::io::Cursor;

use qilu::records::{self, Settings};
use qilu::{AnyGame, AnySetup, DraughtsVariant, GameKind, prelude::*};

use crate::{game, play_at_random};

fn setup(name: &str, text: &str) -> AnySetup {
    AnySetup::read(name.parse().unwrap(), text).unwrap()
}

#[test]
fn a_position_of_every_game_is_rebuilt_piece_by_piece() {
    for kind in GameKind::all() {
        play_at_random(AnyGame::new(kind), 3, 12, |game, _| {
            let whole = game.setup().unwrap();
            assert_eq!(whole.faults(), []);
            assert_eq!(whole.to_game(false).unwrap().legal_moves(), game.legal_moves());
            let mut built = AnySetup::empty(kind).unwrap();
            for piece in game.pieces() {
                built.put(&piece.point, &piece.side, &piece.kind).unwrap();
                assert_eq!(game.piece_at(&piece.point).unwrap(), Some(piece));
            }
            assert_eq!(built.pieces(), whole.pieces());
            let bits = built.bitboard(Some(game.turn()), None).unwrap();
            for (index, point) in built.points().iter().enumerate() {
                let is_own = game.piece_at(point).unwrap().is_some_and(|it| it.side == game.turn());
                assert_eq!(bits >> index & 1 == 1, is_own, "{kind} {point}");
            }
        });
    }
}

#[test]
fn an_impossible_set_up_keeps_its_text_and_lists_its_faults() {
    let shuqi = "./../.../..../.........../........../........./......../........./........../.........../..../.../77/. r";
    for (name, text, codes) in [
        (
            "chess",
            "8/8/8/8/8/8/8/KK6 w Kb e6 3 9",
            "too-many-kings missing-king bad-castling-right bad-castling-right bad-en-passant",
        ),
        ("crazyhouse", "Q~7/8/8/8/8/8/8/K7[Nq] b - - 0 1", "missing-king"),
        ("draughts", "W:W1,K7:B7", "doubled-square uncrowned-man"),
        ("chaigou", "5/5/5/5/j4 v", "jackal-count"),
        ("shuqi", shuqi, "repeated-piece"),
    ] {
        let setup = setup(name, text);
        assert_eq!(setup.to_string(), text);
        let faults = setup.faults();
        assert_eq!(Vec::from_iter(faults.iter().map(|it| it.code)).join(" "), codes);
        assert!(setup.to_game(false).is_err());
        assert_eq!(setup.to_game(true).is_ok(), faults.iter().all(|it| it.is_waivable));
        assert!(setup.diagram().to_svg().contains("data-piece"));
    }
}

#[test]
fn a_field_is_set_only_in_a_game_that_has_it() {
    let mut house = setup("crazyhouse", "4k3/8/8/8/8/8/8/Q3K3 w");
    house.set_pocket("black", "rook", 2).unwrap();
    house.set_promoted(&["a1".into()]).unwrap();
    house.set_fullmove_number(7).unwrap();
    assert_eq!(house.to_string(), "4k3/8/8/8/8/8/8/Q~3K3[rr] w - - 0 7");
    assert!(house.set_pocket("black", "king", 1).is_err());
    assert_eq!(house.set_remaining_checks([1, 1]).unwrap_err().code(), "no-such-field");

    let mut draughts = setup("draughts", "W:WK1:BK50");
    draughts.set_halfmove_clock(4).unwrap();
    assert_eq!(draughts.to_string(), "W:WK1:BK50:H4:F1");
    assert_eq!(draughts.set_castling("K").unwrap_err().code(), "no-such-field");
    assert_eq!(draughts.chess_board().unwrap_err().code(), "chess-only");
}

#[test]
fn every_symmetry_maps_the_moves_onto_those_of_the_image() {
    for name in ["chess", "atomic", "turkish", "chaigou", "shuqi"] {
        play_at_random(game(name, None, ""), 5, 6, |game, text| {
            for symmetry in game.symmetries().unwrap() {
                let image = game.transformed(symmetry).unwrap();
                assert!(image.is_legal(&game.transform_move(text, symmetry).unwrap()));
                assert_eq!(image.legal_moves().len(), game.legal_moves().len());
            }
        });
    }
}

#[test]
fn a_line_is_numbered_as_its_record_is() {
    for name in ["chess", "english", "frisian", "chaigou", "shuqi"] {
        play_at_random(game(name, None, ""), 1, 5, |game, text| {
            let mut tree = qilu::AnyTree::from(game);
            let node = tree.play(tree.last_played(), text).unwrap();
            let (number, is_second) = tree.move_number(node).unwrap();
            let dots = if is_second { "..." } else { "." };
            let line = game.write_line(&[text], "plain").unwrap();
            assert_eq!(line, format!("{number}{dots} {text}"));
        });
    }
}

#[test]
fn a_defined_variant_is_found_by_its_name_and_is_never_redefined() {
    let mut variant = DraughtsVariant::default();
    (variant.name, variant.base) = ("flying-english".into(), Some("english".into()));
    variant.kings = Some("fly".into());
    let kind = variant.define().unwrap();
    assert_eq!(game("flying-english", Some("W:WK29:B1"), "").legal_moves().len(), 7);
    assert_eq!(variant.define().unwrap(), kind);
    variant.kings = Some("step".into());
    assert_eq!(variant.define().unwrap_err().code(), "name-taken");
    (variant.name, variant.width) = ("odd".into(), Some(7));
    assert_eq!(variant.define().unwrap_err().code(), "no-such-board");
}

#[test]
fn reading_goes_on_from_any_game_of_an_index() {
    let epd = "k7/8/1K6/8/8/8/8/7R w - - bm Rh8#;\nk7/8/1K6/8/8/8/8/6R1 w - - bm Rg8#;\n";
    let pdn = "[White \"Åsa\"]\n1. 32-28 *\n\n[White \"Bo\"]\n1. 31-27 19-23 *\n";
    for file in [epd, pdn] {
        let settings = Settings::default();
        let all = Vec::from_iter(records::read(file.as_bytes(), &settings).unwrap().flatten());
        let index = Vec::from_iter(records::index(file.as_bytes(), &settings).unwrap().flatten());
        assert_eq!(index.len(), 2);
        for (entry, record) in index.iter().zip(all) {
            let rest = records::read_from(Cursor::new(file), &settings, &entry.bookmark);
            let found = rest.unwrap().next().unwrap().unwrap();
            assert_eq!(
                (found.record(), found.record().index),
                (record.record(), record.record().index)
            );
        }
    }
}
