//! Records of a game that nobody names.

use qilu::game_core::Coded;
use qilu::{
    AnyGame, GameKind,
    game_core::Rng,
    records::{self, OpenError, Report, Settings},
};

fn check(text: &str, settings: &Settings) -> Result<Vec<Report>, OpenError> {
    Ok(records::check(text.as_bytes(), settings)?.map(Result::unwrap).collect())
}

#[test]
fn a_written_record_is_recognised_and_replays() {
    for kind in GameKind::all() {
        let (mut game, mut rng) = (AnyGame::new(kind), Rng::new(2));
        while let Some(text) = rng.pick(&game.legal_moves()).filter(|_| game.plies() < 30) {
            game.play(text).unwrap();
        }
        let mut texts = vec![game.write_record().unwrap()];
        for notation in game.notations() {
            let settings = Settings::default();
            let converted =
                records::convert(texts[0].as_bytes(), &settings, Some(notation)).unwrap();
            let converted = converted.map(|game| game.unwrap().unwrap().text).collect();
            texts.push(converted);
        }
        for text in texts {
            let reports = check(&text, &Settings::default()).unwrap();
            assert_eq!((reports.len(), &reports[0].faults[..]), (1, &[][..]), "{text}");
            let again = reports[0].game.as_ref().unwrap();
            assert_eq!((again.kind(), again.position()), (kind, game.position()), "{text}");
        }
    }
}

#[test]
fn a_game_is_recognised_even_if_its_first_move_is_illegal() {
    for (text, family) in [
        ("1. Ke2 *", "chess"),
        ("[Event \"no moves\"]\n*", "chess"),
        ("[GameType \"20\"]\n1. 32-23 *", "draughts"),
        ("1. 豺狗C1進C4", "chaigou"),
    ] {
        let report = check(text, &Settings::default()).unwrap().remove(0);
        assert_eq!(report.game.unwrap().kind().family(), family, "{text}");
    }
}

#[test]
fn what_holds_no_game_is_refused() {
    for text in ["", "Dear Sir,\nthank you for your letter."] {
        let error = check(text, &Settings::default()).unwrap_err();
        assert!(matches!(error, OpenError::Unrecognised), "{text}");
        assert_eq!(error.code(), "no-game");
    }
    let mut settings = Settings::default();
    settings.position = Some("8/8/8/8/8/8/8/8 w".into());
    assert!(check("1. e4 *", &settings).unwrap_err().to_string().contains("no king"));
}
