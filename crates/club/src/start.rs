//! Who makes the first move.

use qilu::{AnyGame, GameKind, Language, game_core::SyntaxError};

use crate::{Error, messages};

/// A new game in which the side with this name, in English or Chinese, moves first. Shuqi draws lots
/// for that; the other games' rules fix it.
///
/// ```
/// assert_eq!(club::started_by("shuqi".parse()?, "绿方")?.turn(), "green");
/// assert_eq!(club::started_by("chess".parse()?, "白")?.turn(), "white");
/// assert!(club::started_by("chess".parse()?, "black").is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn started_by(kind: GameKind, name: &str) -> Result<AnyGame, Error> {
    let usual = AnyGame::new(kind);
    let wanted = crate::roster::key(name);
    let is_named = |&side: &&str| {
        let chinese = kind.term(side).render(Language::Chinese);
        [side, &chinese, chinese.trim_end_matches('方')].contains(&&*wanted)
    };
    let unknown = || qilu::Error::from(SyntaxError::not_among("side", name, &usual.sides()));
    let side = usual.sides().into_iter().find(is_named).ok_or_else(unknown)?;
    let fixed = || Error::Request(messages::first_is_fixed(kind.term(usual.turn())));
    AnyGame::started_by(kind, side).ok_or_else(fixed)
}
