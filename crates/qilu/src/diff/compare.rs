//! The descent to the first difference.

use std::{
    boxed::Box,
    collections::BTreeMap,
    fmt, format,
    string::{String, ToString},
    vec::Vec,
};

use game_core::{Coded, text};

use super::{Counts, Engine, EngineError, Query};
use crate::{DynGame, Error};

/// The first position in which two generators disagree.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Difference {
    /// Where the comparison started.
    pub start: String,
    /// The moves that lead from there to the position.
    pub moves: Vec<String>,
    /// The position.
    pub position: String,
    /// The legal moves that the other generator lacks.
    pub missing: Vec<Disputed>,
    /// What it lists besides the legal moves.
    pub extra: Vec<Disputed>,
    /// Set if it lists the right moves, and counts wrongly all the same.
    pub miscount: Option<Miscount>,
}

/// A move that only one generator lists.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Disputed {
    /// The move. It holds no control characters.
    pub text: String,
    /// The stable code of the rule that allows or forbids it, or `duplicate`.
    pub code: &'static str,
    /// That rule in words.
    pub rule: String,
}

/// A count that no move list explains, as when a generator undoes its moves wrongly.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Miscount {
    /// The move.
    pub text: String,
    /// The depth, with that move.
    pub depth: u8,
    /// The right count.
    pub ours: u64,
    /// The other generator's.
    pub theirs: u64,
}

/// Compares `engine` with `game`'s position at each depth up to `depth`, so that the difference
/// found is one of the nearest. History plays no part.
pub fn compare(
    game: &dyn DynGame,
    engine: &mut dyn Engine,
    depth: u8,
) -> Result<Option<Difference>, EngineError> {
    let mut descent = Descent { engine, start: game.position(), moves: Vec::new() };
    let mut game = game.boxed();
    game.forget_history();
    (1..=depth).find_map(|depth| descent.below(&*game, depth).transpose()).transpose()
}

struct Descent<'a> {
    engine: &'a mut dyn Engine,
    start: String,
    moves: Vec<String>,
}

impl Descent<'_> {
    fn below(&mut self, game: &dyn DynGame, depth: u8) -> Result<Option<Difference>, EngineError> {
        let query = Query { position: &self.start, moves: &self.moves, depth, after: game };
        let listed = self.engine.divide(query)?;
        let ours: BTreeMap<_, _> = game.divide(depth).into_iter().collect();
        let (theirs, extra) = sort_out(game, listed)?;
        let missing = ours.keys().filter(|text| !theirs.contains_key(*text));
        let missing: Vec<_> = missing.map(|text| allowed(game, text)).collect();
        let (start, moves, position) = (self.start.clone(), self.moves.clone(), game.position());
        let here = Difference { start, moves, position, missing, extra, miscount: None };
        if !(here.missing.is_empty() && here.extra.is_empty()) {
            return Ok(Some(here));
        }

        let mut counts = ours.into_iter().zip(theirs.into_values());
        let Some(((text, ours), theirs)) = counts.find(|((_, ours), theirs)| ours != theirs) else {
            return Ok(None);
        };
        let mut deeper = None;
        if let (2.., Ok((_, child))) = (depth, after(game, &text)) {
            self.moves.push(text.clone());
            deeper = self.below(&*child, depth - 1)?;
            self.moves.pop();
        }
        let miscount = Some(Miscount { text, depth, ours, theirs });
        Ok(deeper.or(Some(Difference { miscount, ..here })))
    }
}

/// A move's plain form, and the game after it.
fn after(game: &dyn DynGame, text: &str) -> Result<(String, Box<dyn DynGame>), Error> {
    let mut child = game.boxed();
    let plain = child.play(text)?;
    child.forget_history();
    Ok((plain, child))
}

/// The counts of the legal moves by their plain form, and everything else that was listed.
fn sort_out(
    game: &dyn DynGame,
    listed: Counts,
) -> Result<(BTreeMap<String, u64>, Vec<Disputed>), EngineError> {
    let (mut legal, mut extra) = (BTreeMap::new(), Vec::new());
    for (written, count) in listed {
        let (code, rule) = match after(game, &written) {
            Ok((plain, _)) if legal.contains_key(&plain) => (
                "duplicate",
                format!("it is {plain} again: a move counts once, whatever its route"),
            ),
            Ok((plain, _)) => {
                legal.insert(plain, count);
                continue;
            }
            Err(Error::Malformed(_)) => {
                return Err(EngineError::output("a move of this game", &written));
            }
            Err(refusal) => (refusal.code(), refusal.to_string()),
        };
        extra.push(Disputed { text: text::excerpt(&written), code, rule });
    }
    Ok((legal, extra))
}

fn allowed(game: &dyn DynGame, text: &str) -> Disputed {
    let remarks = game.explain(text).unwrap_or_default();
    let words: Vec<_> = remarks.iter().map(|remark| remark.text.as_str()).collect();
    let code = remarks.first().map_or("move", |remark| remark.code);
    Disputed { text: text.into(), code, rule: words.join("; ") }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "start:    {}", self.start)?;
        let moves = if self.moves.is_empty() { "(none)".into() } else { self.moves.join(" ") };
        writeln!(f, "moves:    {moves}\nposition: {}", self.position)?;
        for (label, moves) in [("missing:", &self.missing), ("extra:", &self.extra)] {
            moves.iter().try_for_each(|mv| writeln!(f, "{label:9} {}  ({})", mv.text, mv.rule))?;
        }
        self.miscount.iter().try_for_each(|Miscount { text, depth, ours, theirs }| {
            writeln!(f, "count:    {text} has {ours} leaves at depth {depth}, not {theirs}")?;
            writeln!(f, "Its move lists are right here: look at its undo, hash table or counting.")
        })
    }
}
