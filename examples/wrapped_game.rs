//! A chess variant of your own, from the hooks that Qilu's are made of. In Losers, capturing is
//! compulsory, and a side wins if it has only its king left, or no move.

use qilu::chess::variant::{Ending, Position, Rules, Variant};
use qilu::chess::{Color, Reason, Role};
use qilu::game_core::conformance::Kit;
use qilu::{AnyGame, AnyTree, Outcome, prelude::*};

static LOSERS: Variant = Variant {
    name: "losers",
    must_capture: true,
    goal: bare_king,
    without_moves: |position| Outcome::win(position.turn(), Reason::NoMoves),
    standing: |position, color| -100 * position.pieces(color).len() as i32,
    ..Variant::CHESS
};

fn bare_king(position: &Position) -> Option<Ending> {
    let is_bare =
        |&color: &Color| position.pieces(color) == position.board().pieces(color, Role::King);
    Color::ALL.iter().copied().find(is_bare).map(|color| Outcome::win(color, Reason::Goal))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rules = Rules::Custom(&LOSERS);
    let kit = Kit::new(Position::initial(rules));
    kit.check_moves()?;
    kit.check_history()?;

    // It has all that the other variants have: notation, refusals, records, diagrams and the search.
    let mut game = AnyGame::new(rules.into());
    ["e4", "d5"].into_iter().try_for_each(|text| game.play(text).map(drop))?;
    let refusal = game.play("Nf3").unwrap_err();
    assert_eq!(refusal.code(), "capture-required");
    println!("Nf3 is refused: {refusal}");

    let mut game = AnyGame::from_position(rules.into(), "4k3/8/8/3p4/4P3/8/8/4K3 w")?;
    game.play("exd5")?;
    assert_eq!(game.outcome().and_then(|verdict| verdict.winner), Some("black"));
    print!("{}", AnyTree::from(&game).write()?);
    Ok(())
}
