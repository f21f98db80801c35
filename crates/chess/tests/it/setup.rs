//! FEN and validation.

use chess::{FenDialect, Position, PositionError, Rules, Setup, prelude::*};

use crate::{position, position960};

#[test]
fn a_malformed_fen_names_its_field() {
    for (fen, field) in [
        ("", "board"),
        ("8/8/8/8/8/8/8 w", "board"),
        ("k8/8/8/8/8/8/8/7K w", "board"),
        ("k6/8/8/8/8/8/8/7K w", "board"),
        ("k7/8/8/8/8/8/8/7X w", "board"),
        ("k7/8/8/8/8/8/8/7K", "side to move"),
        ("k7/8/8/8/8/8/8/7K w X", "castling"),
        ("k7/8/8/8/8/8/8/4K2R w KK", "castling"),
        ("k7/8/8/8/8/8/8/7K w - e9", "en passant"),
        ("k7/8/8/8/8/8/8/7K w - - -1", "halfmove clock"),
        ("k7/8/8/8/8/8/8/7K w - - 0 99999999999", "move number"),
        ("k7/8/8/8/8/8/8/7K w - - 0 1 x", "FEN"),
        (&"8".repeat(5000), "FEN"),
    ] {
        let Err(PositionError::Malformed(error)) = fen.parse::<Position>() else { panic!("{fen}") };
        assert_eq!(error.to_message().argument("field").unwrap().to_string(), field, "{fen}");
    }
}

#[test]
fn an_impossible_position_lists_every_fault() {
    for (fen, codes, is_waivable) in [
        (
            "8/8/8/8/8/8/8/P6K w K e6",
            "missing-king pawn-on-back-rank bad-castling-right bad-en-passant",
            true,
        ),
        ("kk6/8/8/8/8/8/8/7K w", "too-many-kings", false),
        ("k7/8/8/8/8/8/8/R6K w", "opposite-check", false),
        ("kK6/8/8/8/8/8/8/8 w", "opposite-check", false),
        ("k7/8/8/8/8/P7/PPPPPPPP/RNBQKBNR w", "too-many-pawns too-many-pieces", true),
        ("k7/8/8/8/8/8/8/3K3R w K", "bad-castling-right", true),
        ("k7/8/8/8/8/8/8/4K1R1 w K", "bad-castling-right", true),
        ("k7/4p3/8/4p3/8/8/8/7K w - e6", "bad-en-passant", true),
        ("k7/8/8/8/8/8/8/r3K2r w", "impossible-check", true),
        ("k3r3/8/8/8/8/3n1n2/8/4K3 w", "impossible-check", true),
        ("8/8/8/1k6/3Pp3/8/8/4KQ2 b - d3", "impossible-check", true),
    ] {
        let error = fen.parse::<Position>().unwrap_err();
        let found: Vec<_> = error.faults().iter().map(|fault| fault.code()).collect();
        assert_eq!(found.join(" "), codes, "{fen}");
        let waived = Position::read_position_waiving(Rules::Standard, fen, |_| true);
        assert_eq!(waived.is_ok(), is_waivable, "{fen}");
    }
}

#[test]
fn a_double_step_may_give_or_uncover_check() {
    assert!(position("8/8/8/2k5/3Pp3/8/8/4K3 b - d3").is_check());
    assert!(position("8/8/8/8/3Pp3/8/k6R/4K3 b - d3").is_check());
}

#[test]
fn an_en_passant_square_is_kept_only_if_the_capture_is_legal() {
    for (fen, written) in [
        ("4k3/8/8/8/3Pp3/8/8/4K3 b - d3 0 1", " d3 "),
        ("4k3/8/8/8/3P4/8/8/4K3 b - d3 0 1", " - - "),
        ("4k3/8/8/8/3Pp3/8/4R3/4K3 b - d3 0 1", " - - "),
    ] {
        assert!(position(fen).to_string().contains(written), "{fen}");
    }
}

#[test]
fn x_fen_and_shredder_fen_name_the_same_rooks() {
    let inner = position960("rr2k2r/8/8/8/8/8/8/R3K1RR w GAhb - 0 1");
    assert_eq!(inner.to_string(), "rr2k2r/8/8/8/8/8/8/R3K1RR w GQkb - 0 1");
    assert_eq!(inner.to_fen(FenDialect::Shredder), "rr2k2r/8/8/8/8/8/8/R3K1RR w GAhb - 0 1");
    assert_eq!(position960(&inner.to_string()), inner);
    assert_eq!(position(&Position::default().to_fen(FenDialect::Shredder)), Position::default());
}

#[test]
fn a_pasted_fen_reads_as_a_clean_one() {
    let clean = position("k7/8/8/8/8/8/8/4K2R w K - 0 1");
    for fen in [
        "\u{feff} \"k7/8/8/8/8/8/8/4K2R  W\tK – 0 1\"\r\n",
        "ｋ７／８／８／８／８／８／８／４Ｋ２Ｒ　ｗ　Ｋ",
        "k7/8/8/8/8/8/8/4K2R_w_K_-_0_0",
    ] {
        assert_eq!(position(fen), clean);
    }
}

#[test]
fn a_position_comes_back_from_its_setup() {
    let original = position("r3k3/8/8/8/3pP3/8/8/4K2R b Kq e3 0 17");
    assert_eq!(Setup::from(&original).validate(Rules::Standard), Ok(original));
}
