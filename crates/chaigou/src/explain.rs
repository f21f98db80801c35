//! What a legal move does, in the players' terms.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use boardgeom::Set64;
use game_core::{Ending, Explain, Remark};

use crate::{Game, Move, Position, Reason, Side};

impl Explain for Position {
    fn explain(game: &Game, mv: Move) -> Vec<Remark> {
        let mut played = game.clone();
        if played.play(mv).is_err() {
            return Vec::new();
        }
        let (before, after) = (game.position(), played.position());
        let mover = format!("the {} on {}", before.turn.piece_name(), mv.from());
        let mut remarks = vec![if mv.is_capture() {
            Remark::new("capture", format!("{mover} captures (吃掉) the villager on {}", mv.to()))
        } else {
            Remark::new("step", format!("{mover} steps to {}", mv.to()))
        }];

        let chased = before.chased_by(mv);
        if chased.any() {
            remarks
                .push(Remark::new("chases", format!("it chases (追殺) {}", list(after, chased))));
        }
        if before.turn == Side::Villagers
            && let Some((jackal, turns)) = game.tally().followed_by(mv)
        {
            let text = format!("it follows (跟著) the jackal on {jackal}: turn {turns} in a row");
            remarks.push(Remark::new("follows", text));
        }
        remarks.extend(standing(after));

        if let Some(outcome) = played.outcome() {
            let term = match outcome.reason {
                Ending::Rules(Reason::Repetition) => ": 活棋",
                Ending::Rules(Reason::AllMovesBanned) => ": 死棋",
                _ => "",
            };
            remarks.push(Remark::new("ends-game", format!("the game ends in {outcome}{term}")));
        }
        remarks
    }
}

/// The terms that hold in a position, however it came about.
fn standing(position: &Position) -> Vec<Remark> {
    let mut remarks = Vec::new();
    for jackal in position.board.points(position.jackals) {
        let faced = position.faced_by(jackal);
        if faced.any() {
            let text = format!("the jackal on {jackal} faces (對面) {}", list(position, faced));
            remarks.push(Remark::new("faces", text));
        }
    }
    for jackal in position.board.points(position.forking_jackals()) {
        let text = format!("the jackal on {jackal} faces more than one villager (連殺)");
        remarks.push(Remark::new("fork", text));
    }
    if position.has_double_attack() {
        remarks.push(Remark::new("double-attack", "two jackals each face a villager (分屍)"));
    }
    for jackal in position.board.points(position.trapped_jackals()) {
        remarks.push(Remark::new("trapped", format!("the jackal on {jackal} has no move (圍死)")));
    }
    if position.capture_is_unavoidable() {
        let text = "no move of the villagers avoids a capture (躲不掉)";
        remarks.push(Remark::new("unavoidable-capture", text));
    }
    remarks
}

fn list(position: &Position, points: Set64) -> String {
    let names: Vec<_> = position.board.points(points).map(|point| point.to_string()).collect();
    match &names[..] {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}
