//! Who makes the first move.

use qilu::{
    AnyGame, GameKind,
    prelude::*,
    shuqi::{self, Setup, Side},
};

use crate::{Error, messages};

/// A new game in which `side` moves first. Shuqi draws lots for that; the other games' rules fix it.
///
/// ```
/// assert_eq!(club::started_by("shuqi".parse()?, "绿方")?.turn(), "green");
/// assert!(club::started_by("chess".parse()?, "black").is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn started_by(kind: GameKind, side: &str) -> Result<AnyGame, Error> {
    let game = AnyGame::new(kind);
    let Some(start) = game.typed::<shuqi::Position>().map(shuqi::Game::position) else {
        let fixed = || Error::Request(messages::first_is_fixed(kind.term(game.turn())));
        return game
            .turn()
            .eq_ignore_ascii_case(side.trim())
            .then(|| game.clone())
            .ok_or_else(fixed);
    };
    let (mut setup, rules) = (Setup::from(start), start.rules());
    setup.turn = match side.trim().trim_end_matches('方') {
        "红" => Side::Red,
        "绿" => Side::Green,
        name => name.parse().map_err(qilu::Error::from)?,
    };
    Ok(shuqi::Game::new(setup.validate(rules).map_err(qilu::Error::from)?).into())
}
