//! Agreement with python-chess at every ply of random games of the variants.

use std::{
    collections::BTreeMap,
    env,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use chess::{
    Style,
    prelude::*,
    variant::{Game, Position, Rules},
};
use game_core::Outcome;

/// `QILU_VARIANT_GAMES` sets the number of games under each of the rules.
#[test]
fn random_games_agree_with_python_chess() {
    let count = env::var("QILU_VARIANT_GAMES").unwrap_or("16".into());
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/python_chess.py");
    let mut python =
        Command::new("python3").args([script, &count]).stdout(Stdio::piped()).spawn().unwrap();
    let (mut unfinished, mut games, mut plies) = (None, BTreeMap::new(), 0);
    for line in BufReader::new(python.stdout.take().unwrap()).lines().map(Result::unwrap) {
        let [rules, fen, moves, ending, claims, played] =
            line.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let rules = Rules::from_name(rules).unwrap();
        let read = Position::read_position(rules, fen).unwrap_or_else(|it| panic!("{fen}: {it}"));
        let mut game = unfinished.take().unwrap_or_else(|| Game::new(read));
        assert_eq!((game.position().to_string().as_str(), game.position()), (fen, &read));
        assert_moves(game.position(), moves);
        assert_eq!(game.outcome().map(in_words).unwrap_or_default(), ending, "{rules} {fen}");
        let found: Vec<_> = game.claims().iter().map(|claim| claim.name()).collect();
        assert_eq!(found.join(" "), claims, "{rules} {fen}");
        if played.is_empty() {
            *games.entry(rules.name()).or_insert(0) += 1;
        } else {
            game.play_text(played).unwrap();
            (unfinished, plies) = (Some(game), plies + 1);
        }
    }
    assert!(python.wait().unwrap().success());
    println!("{plies} plies in {games:?}");
    assert_eq!(Vec::from_iter(games.into_values()), [count.parse::<u32>().unwrap(); 12]);
}

fn assert_moves(position: &Position, texts: &str) {
    let mut moves = Vec::new();
    for text in texts.split_whitespace() {
        let mut forms = text.split(':');
        let mv = forms.next().unwrap().parse().unwrap();
        if let Some(san) = forms.next() {
            assert_eq!(position.read_move(san), Ok(mv), "{position:?}");
            assert_eq!(position.write_move_as(mv, Style::San), san, "{position:?}");
        }
        moves.push(mv);
    }
    let mut listed = position.legal_moves();
    listed.sort();
    moves.sort();
    assert_eq!(listed[..], moves, "{position:?}");
}

fn in_words(outcome: game_core::GameOutcome<Position>) -> String {
    let Outcome { winner, reason } = outcome;
    winner.map_or(String::new(), |side| format!("{} ", side.name())) + reason.code()
}
