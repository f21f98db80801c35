//! Moves in every notation, and EPD.

use chess::{Epd, MoveError, Operation, Position, Rules, Style, prelude::*};

use crate::{position, position960};

const MIDDLE: &str = "r2qk2r/2P5/2n5/3pPp2/B3P3/1P6/8/R3K1NR w KQkq f6 0 9";

#[test]
fn each_style_is_written_strictly() {
    for (uci, texts) in [
        ("g1f3", ["Nf3", "Ng1-f3", "♘f3", "马f3"]),
        ("a4c6", ["Bxc6+", "Ba4xc6+", "♗xc6+", "象×c6+"]),
        ("e4d5", ["exd5", "e4xd5", "exd5", "e×d5"]),
        ("e5f6", ["exf6", "e5xf6", "exf6", "e×f6"]),
        ("e1c1", ["O-O-O", "O-O-O", "O-O-O", "0-0-0"]),
        ("c7c8q", ["c8=Q", "c7-c8=Q", "c8=♕", "c8=后"]),
        ("c7d8r", ["cxd8=R+", "c7xd8=R+", "cxd8=♖+", "c×d8=车+"]),
    ] {
        let styles = [Style::San, Style::Long, Style::Figurine, Style::Chinese];
        assert_eq!(
            styles.map(|style| position(MIDDLE).write_move_as(uci.parse().unwrap(), style)),
            texts
        );
    }
}

#[test]
fn a_move_is_read_as_people_type_it() {
    for (uci, texts) in [
        (
            "g1f3",
            "nf3|NF3|G1F3|g1-f3|Ng1f3|Ngf3|N1f3|♞f3|馬f3|马g1-f3|Ｎｆ３| \"Nf3!?\" |N f3|马ｇ１－ｆ３",
        ),
        ("a4c6", "Bc6|bxc6|BXC6|B:c6|象Xc6++|象xc6+|Bxc6#|♗×c6"),
        ("e4d5", "ed5|ed|exd|e×d5|兵e×d5|Pexd5|EXD5|e4:d5"),
        ("e5f6", "e5xf6ep|e5xf6 e.p.|exf6e.p.|e×f6 e.p."),
        ("e1c1", "0-0-0|o-o-o|OOO|长易位|長易位|０－０－０|O–O–O+|e1a1|Ke1-c1"),
        ("c7c8q", "c8Q|c8q|c8(Q)|c8/Q|c8升后|C7C8Q|c8=後"),
        ("c7d8b", "cxd8B|cd8=b|c7d8b"),
        ("b3b4", "b4|B4|Pb4|兵b4|b3-b4"),
    ] {
        for text in texts.split('|') {
            assert_eq!(
                position(MIDDLE).read_move(text).map(|mv| mv.to_string()),
                Ok(uci.into()),
                "{text}"
            );
        }
    }
}

#[test]
fn letter_case_decides_between_a_bishop_and_a_pawn() {
    let both = position("4k3/8/8/8/8/2n5/1P1B4/4K3 w");
    assert_eq!(both.read_move("bxc3").unwrap().to_string(), "b2c3");
    assert_eq!(both.read_move("Bxc3").unwrap().to_string(), "d2c3");
    assert_eq!(both.read_move("BXC3").unwrap_err().code(), "ambiguous");
    assert!(position("4k3/8/8/8/8/2n5/1P6/4K3 w").read_move("Bxc3").is_err());
}

#[test]
fn an_ambiguous_move_lists_its_candidates() {
    let error = position("4k3/8/8/8/8/8/8/1N2KN2 w").read_move("Nd2").unwrap_err();
    assert_eq!(error, MoveError::Ambiguous { candidates: vec!["Nbd2".into(), "Nfd2".into()] });
    let stacked = position("4k3/8/8/R7/8/8/8/R3K3 w");
    assert_eq!(stacked.write_move_as("a1a3".parse().unwrap(), Style::San), "R1a3");
}

#[test]
fn other_text_is_malformed() {
    for text in ["", "e9", "Zf3", "Nf3Nf3", "O-O-O-O", "1.", "é", "e2e4e5", "--"] {
        assert_eq!(Position::default().read_move(text).unwrap_err().code(), "syntax", "{text}");
    }
}

#[test]
fn chess960_castling_is_the_king_taking_its_rook() {
    let start = position960("4k3/8/8/8/8/8/8/R4K1R w KQ - 0 1");
    assert_eq!(start.write_move(start.read_move("O-O").unwrap()), "f1h1");
    assert_eq!(start.write_move_as(start.read_move("f1g1").unwrap(), Style::San), "Kg1");
}

#[test]
fn epd_keeps_its_operations() {
    let line = r#"k7/8/1K6/8/8/8/8/7R w - - bm Rh8# Rh7; pv Rh7 Kb8; c0 "a; \"b\""; noop; hmvc 3; fmvn 40;"#;
    let mut epd = Epd::read(Rules::Standard, line).unwrap();
    assert_eq!(epd.to_string(), line);
    assert_eq!(epd.operands("c0"), ["a; \"b\""]);
    assert_eq!((epd.moves("bm").unwrap().len(), epd.moves("pv").unwrap().len()), (2, 2));
    assert_eq!(epd.position.fullmove_number(), 40);
    epd.operations.push(Operation::new("c1", vec!["two\nlines \\n".into()]).unwrap());
    assert_eq!(Epd::read(Rules::Standard, &epd.to_string()), Ok(epd));

    let suite = Epd::read(Rules::Standard, "k7/8/1K6/8/8/8/8/7R w - -  4 9; D1 19; D2 20").unwrap();
    assert_eq!(
        (suite.position.halfmove_clock(), suite.operands("D2")),
        (4, &["20".to_owned()][..])
    );
    assert!(Epd::read(Rules::Standard, "k7/8/1K6/8/8/8/8/7R w - - id \"open").is_err());
}

/// Figurines, and any text in quotes, are left to the general reader and writer.
#[test]
fn the_quick_way_through_san_agrees_with_the_general_one() {
    let (mut position, mut rng) = (position(MIDDLE), game_core::Rng::new(1));
    for _ in 0..150 {
        let moves = position.legal_moves();
        for &mv in &moves {
            let san = position.write_move_as(mv, Style::San);
            let to_figurine = |letter| {
                "KQRBN"
                    .chars()
                    .zip("♔♕♖♗♘".chars())
                    .find(|it| it.0 == letter)
                    .map_or(letter, |it| it.1)
            };
            let figurines: String = san.chars().map(to_figurine).collect();
            assert_eq!(figurines, position.write_move_as(mv, Style::Figurine));

            let (file, to) = (char::from(b'a' + mv.from().file()), mv.to());
            let guesses =
                ["", "x", "N", "Rx", "B2", "Qbx", "K", "ex"].map(|it| format!("{it}{to}"));
            for text in guesses.into_iter().chain([san, format!("{file}{to}")]) {
                let general = position.read_move(&format!("\"{text}\"")).ok();
                assert_eq!(position.read_move(&text).ok(), general, "{text} in {position}");
                let mut after = position;
                let played = after.play_text(&text).ok().map(|_| after);
                assert_eq!(played, general.map(|mv| position.after(mv).unwrap()));
            }
        }
        let Some(&mv) = rng.pick(&moves) else { break };
        position.play_unchecked(mv);
    }
}
