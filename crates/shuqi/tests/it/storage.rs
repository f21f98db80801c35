//! What is stored must open in every later release, so these samples never change.

use game_core::Settings;
use shuqi::{Fault, Game, Move, Outcome, Position, Reason, Rules, Side, Symmetry, prelude::*};

const START: &str = "a/ij/hgf/bdce/.........../........../........./......../........./........../.........../4231/567/98/0 r";

fn opened() -> Game {
    let mut game = Game::with_settings(Position::initial(Rules::Grade3), Settings::default());
    game.play_text("d4-e8").unwrap();
    game
}

#[test]
fn hashes_are_frozen() {
    let positions =
        [Position::default(), Position::solitaire(Rules::Standard), *opened().position()];
    assert_eq!(
        positions.map(|position| position.hash64()),
        [0x5608_0e83_3893_739f, 0xfc5e_e55a_b6d1_d668, 0xf959_ba4f_ac2f_8c26]
    );
}

#[test]
fn packed_moves_and_move_indices_are_frozen() {
    let moves = ["d4-e8", "k8-o1:stop", "stop", "pass"].map(|text| text.parse::<Move>().unwrap());
    assert_eq!(moves.map(Move::pack), [9 | 17 << 7, 74 | 87 << 7 | 1 << 14, 0xc000, 0x8000]);
    let start = Position::default();
    assert_eq!(moves.map(|mv| start.move_index(mv)), [88 * 9 + 17, 7744 + 74, 7832, 7833]);
    assert_eq!(start.move_index_count(), 7834);
    assert_eq!(start.transform_move(moves[0], Symmetry::HalfTurn).to_string(), "l1-k4");
}

#[test]
fn stored_samples_open() {
    type Sample = (Position, Vec<Move>, Rules, Outcome);
    let moves = ["d4-e8", "k8-o1:stop", "pass"].map(|text| text.parse().unwrap());
    let sample: Sample =
        (Position::default(), moves.into(), Rules::Grade4, Outcome::win(Side::Green, Reason::Stop));
    let json = format!(
        r#"[{{"rules":"shuqi","position":"{START}"}},["d4-e8","k8-o1:stop","pass"],"shuqi-grade4",{{"winner":"green","reason":"stop"}}]"#
    );
    assert_eq!(serde_json::to_string(&sample).unwrap(), json);
    assert_eq!(serde_json::from_str::<Sample>(&json).unwrap(), sample);
    let bytes = [
        0, 21, 0, 9, 7, 8, 6, 3, 4, 5, 2, 1, 87, 78, 80, 79, 81, 84, 83, 82, 85, 86, 0, 3, 137, 17,
        202, 215, 1, 128, 128, 2, 3, 1, 1, 0,
    ];
    assert_eq!(postcard::to_allocvec(&sample).unwrap(), bytes);
    assert_eq!(postcard::from_bytes::<Sample>(&bytes).unwrap(), sample);
}

#[test]
fn a_stored_game_opens_and_is_replayed() {
    let json = include_str!("../data/game.json").trim();
    assert_eq!(serde_json::to_string(&opened()).unwrap(), json);
    assert_eq!(serde_json::from_str::<Game>(json).unwrap().position(), opened().position());
    assert!(serde_json::from_str::<Game>(&json.replace("d4-e8", "d4-e9")).is_err());
    let bytes = postcard::to_allocvec(&opened()).unwrap();
    assert_eq!(postcard::from_bytes::<Game>(&bytes).unwrap().position(), opened().position());
}

#[test]
fn positions_are_validated_and_every_fault_is_listed() {
    let twice = START.replace("4231", "4431").replace(" r", " r stop");
    let error = twice.parse::<Position>().unwrap_err();
    assert!(matches!(error.faults(), [Fault::RepeatedPiece { .. }, Fault::EarlyStop { .. }]));
    assert!(
        serde_json::from_str::<Position>(&format!(r#"{{"rules":"shuqi","position":"{twice}"}}"#))
            .is_err()
    );
    let early = format!("{START} stop");
    assert!(early.parse::<Position>().is_err());
    assert!(Position::read_position_waiving(Rules::Standard, &early, |_| true).is_ok());
    let error = START.replace("4231", "423").parse::<Position>().unwrap_err();
    assert_eq!(error.to_string(), "board: expected 4 of 0-9, a-j and `.` in row d, found `423`");
}

#[test]
fn pasted_text_reads_as_clean_text() {
    let wide: String = START
        .chars()
        .map(|it| char::from_u32(it as u32 + 0xfee0).filter(|_| it != ' ').unwrap_or('　'))
        .collect();
    for text in [format!(" “{START}”\n"), START.to_uppercase(), START.replace('/', " / "), wide]
    {
        assert_eq!(text.parse(), Ok(Position::default()), "{text}");
    }
    for text in [" 'D4 – E8' ", "ｄ４－ｅ８", "d4e8", "d4→e8", "d4-（1.8）"] {
        assert_eq!(Position::default().read_move(text).unwrap().to_string(), "d4-e8");
    }
}

#[test]
fn a_refused_move_leaves_the_position_as_it_was() {
    let mut position = Position::default();
    for (text, code) in [
        ("e1-e2", "no-piece"),
        ("l1-k4", "not-your-piece"),
        ("d1-d1", "ends-on-origin"),
        ("d1-d2", "occupied"),
        ("d1-h4", "no-route"),
        ("stop", "cannot-stop"),
        ("pass", "cannot-pass"),
    ] {
        assert_eq!(position.play(text.parse().unwrap()).unwrap_err().code(), code);
    }
    assert_eq!(position, Position::default());
}
