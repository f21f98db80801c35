//! What a legal move does, in the players' terms.

use alloc::{vec, vec::Vec};

use boardgeom::Set64;
use game_core::{Argument, Ending, Explain, Message, Remark};

use crate::{Game, Move, Position, Reason, Side, messages};

impl Explain for Position {
    fn explain(game: &Game, mv: Move) -> Vec<Remark> {
        let mut played = game.clone();
        if played.play(mv).is_err() {
            return Vec::new();
        }
        let (before, after) = (game.position(), played.position());
        let mut facts = vec![match mv.is_capture() {
            true => messages::capture(mv.from(), mv.to()),
            false => messages::step(before.turn.role(), mv.from(), mv.to()),
        }];

        let chased = before.chased_by(mv);
        facts.extend(chased.any().then(|| messages::chases(list(after, chased))));
        if before.turn == Side::Villagers
            && let Some((jackal, turns)) = game.tally().followed_by(mv)
        {
            facts.push(messages::follows(jackal, turns));
        }
        facts.extend(standing(after));

        let ending = played.outcome().map(|outcome| {
            let words = outcome.to_message();
            match outcome.reason {
                Ending::Rules(Reason::Repetition) => messages::ends_game_as(words, "活棋"),
                Ending::Rules(Reason::AllMovesBanned) => messages::ends_game_as(words, "死棋"),
                _ => messages::ends_game(words),
            }
        });
        let ending = ending.map(|message| Remark::new("ends-game", message));
        facts.into_iter().map(Remark::from).chain(ending).collect()
    }
}

/// The terms that hold in a position, however it came about.
fn standing(position: &Position) -> Vec<Message> {
    let (mut facts, points) = (Vec::new(), |set| position.board.points(set));
    for jackal in points(position.jackals) {
        let faced = position.faced_by(jackal);
        facts.extend(faced.any().then(|| messages::faces(jackal, list(position, faced))));
    }
    facts.extend(points(position.forking_jackals()).map(messages::fork));
    facts.extend(position.has_double_attack().then(messages::double_attack));
    facts.extend(points(position.trapped_jackals()).map(messages::trapped));
    facts.extend(position.capture_is_unavoidable().then(messages::unavoidable_capture));
    facts
}

fn list(position: &Position, points: Set64) -> Argument {
    Argument::list(position.board.points(points))
}
