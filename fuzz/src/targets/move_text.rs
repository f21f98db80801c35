//! A game's name, a position (none for the start), and moves: a line for each.

use std::{fmt::Display, str::FromStr};

use crate::{check_message, positions};
use game_core::{Explain, Game, Notation};

pub fn run(text: &str) {
    play::<chess::Position>(text);
    play::<chess::variant::Position>(text);
    play::<draughts::Position>(text);
    play::<chaigou::Position>(text);
    play::<shuqi::Position>(text);
}

fn play<P: Notation<Move: Display + FromStr<Err: Display>> + Explain>(text: &str) {
    let Some((rules, rest)) = positions::split_rules::<P>(text) else { return };
    let mut lines = rest.split('\n');
    let start = lines.next().and_then(|line| positions::read(rules, line));
    let mut game = Game::new(start.unwrap_or_else(|| P::initial(rules)));
    for line in lines {
        // The form that needs no position can name any move at all.
        if let Ok(mv) = line.parse::<P::Move>().map_err(check_message) {
            assert_eq!(mv.to_string().parse().ok(), Some(mv));
            let is_taken = game.check_move(mv).map_err(check_message).is_ok();
            assert_eq!(is_taken, game.legal_moves().contains(&mv), "{mv}");
        }
        if let Ok(mv) = game.read_move(line).map_err(check_message) {
            positions::check_move(&game, mv);
            game.play(mv).unwrap();
        }
    }
}
