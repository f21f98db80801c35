//! A game's name on the first line, then a position, a line of EPD or a table of openings; or else a time control.

use crate::{check_message, positions};
use game_core::{Compact, Explain, Symmetric};

pub fn run(text: &str) {
    position::<chess::Position>(text);
    position::<chess::variant::Position>(text);
    draughts_position(text);
    position::<chaigou::Position>(text);
    position::<shuqi::Position>(text);
    epd(text);
    ballots(text);
    time_control(text);
}

fn position<P: Compact + Explain + Symmetric>(text: &str) {
    let Some((rules, text)) = positions::split_rules::<P>(text) else { return };
    let waived = positions::read::<P>(rules, text);
    match P::read_position(rules, text) {
        Ok(position) => assert_eq!(Some(position), waived),
        Err(error) => check_message(error),
    }
    waived.inspect(positions::check);
}

/// The kit tries each move in each notation, which a crowd with waived faults would make endless
/// in any but the first five variants.
fn draughts_position(text: &str) {
    use draughts::{Position, Rules, prelude::*};
    let Some((variant, fen)) = positions::split_rules::<Position>(text) else { return };
    if Rules::ALL[..5].contains(&variant) || Position::read_position(variant, fen).is_ok() {
        position::<Position>(text);
    } else {
        positions::read::<Position>(variant, fen).map(|it| it.legal_moves());
    }
}

fn epd(text: &str) {
    let Some((rules, line)) = positions::split_rules::<chess::Position>(text) else { return };
    let Ok(epd) = chess::Epd::read(rules, line).map_err(check_message) else { return };
    for opcode in ["bm", "pv"] {
        let _ = epd.moves(opcode).map_err(check_message);
    }
    assert_eq!(chess::Epd::read(rules, &epd.to_string()), Ok(epd));
}

fn ballots(text: &str) {
    let Some((rules, table)) = positions::split_rules::<draughts::Position>(text) else { return };
    if let Ok(table) = draughts::Ballots::read(rules, table).map_err(check_message) {
        positions::check(&table.draw(0).position);
    }
}

fn time_control(text: &str) {
    let Ok(control) = text.parse::<game_core::TimeControl>().map_err(check_message) else { return };
    assert_eq!(control.to_string().parse(), Ok(control));
    assert_eq!(control.to_pgn().parse(), Ok(control));
    let mut clock = game_core::Clock::new(control);
    for _ in 0..50 {
        clock.run(clock.left());
        assert!(!clock.has_flag_fallen() && clock.moves_to_go() != Some(0));
        clock.press();
    }
}
