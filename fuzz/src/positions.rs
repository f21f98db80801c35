//! What holds for every position that validation accepts.

use game_core::{Compact, Explain, Game, Named, Notation, Symmetric, conformance::Kit};

use crate::check_message;

/// Splits off a first line that names rules of `P`.
pub fn split_rules<P: Notation>(text: &str) -> Option<(P::Rules, &str)> {
    let (name, rest) = text.split_once('\n')?;
    Some((P::Rules::from_name(name).ok()?, rest))
}

/// Reads a position, waiving all that can be waived.
pub fn read<P: Notation>(rules: P::Rules, text: &str) -> Option<P> {
    P::read_position_waiving(rules, text, |_| true).inspect_err(|error| check_message(error)).ok()
}

/// The position reads back as itself, and keeps the traits' promises for two plies.
pub fn check<P: Compact + Explain + Symmetric>(position: &P) {
    assert_eq!(read(position.rules(), &position.to_string()).as_ref(), Some(position));
    check_message(position);
    position.board_text();
    let kit = Kit::new(position.clone()).with_seed(position.hash64()).with_games(1).with_plies(2);
    kit.check_moves().unwrap();
    kit.check_history().unwrap();
    kit.check_symmetries().unwrap();
    kit.check_storage().unwrap();

    let moves = position.legal_moves();
    if let Some(&mv) = game_core::Rng::new(position.hash64()).pick(&moves) {
        check_move(&Game::new(position.clone()), mv);
    }
}

/// A move is legal, can be explained, and reads back as itself from every notation.
pub fn check_move<P: Notation + Explain>(game: &Game<P>, mv: P::Move) {
    let position = game.position();
    assert!(position.legal_moves().contains(&mv), "{mv:?} in {position:?}");
    for &style in P::Style::ALL {
        let text = position.write_move_as(mv, style);
        assert_eq!(position.read_move(&text), Ok(mv), "`{text}` in {position:?}");
    }
    P::explain(game, mv).iter().for_each(check_message);
}
