//! The descent to the first difference.

use std::{collections::BTreeMap, fmt};

use qilu::{
    AnyGame,
    game_core::{Argument, Coded, Message, text},
};

use super::{Counts, Engine, Query};
use crate::{Error, messages};

/// The first position in which two generators disagree.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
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
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Disputed {
    /// The move. It holds no control characters.
    pub text: String,
    /// The stable code of the rule that allows or forbids it, or `duplicate`.
    pub code: &'static str,
    /// That rule. It is serialized in English.
    #[serde(serialize_with = "in_english")]
    pub rule: Message,
}

fn in_english<S: serde::Serializer>(message: &Message, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(message)
}

/// A count that no move list explains, as when a generator undoes its moves wrongly.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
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
    game: &AnyGame,
    engine: &mut dyn Engine,
    depth: u8,
) -> Result<Option<Difference>, Error> {
    let mut game = game.clone();
    game.forget_history();
    let mut descent = Descent { engine, start: game.position(), moves: Vec::new() };
    (1..=depth).find_map(|depth| descent.below(&game, depth).transpose()).transpose()
}

struct Descent<'a> {
    engine: &'a mut dyn Engine,
    start: String,
    moves: Vec<String>,
}

impl Descent<'_> {
    fn below(&mut self, game: &AnyGame, depth: u8) -> Result<Option<Difference>, Error> {
        let query = Query { position: &self.start, moves: &self.moves, depth, after: game };
        let listed = self.engine.divide(query)?;
        let ours: BTreeMap<_, _> = game.divide(depth, || false).into_iter().collect();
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
            deeper = self.below(&child, depth - 1)?;
            self.moves.pop();
        }
        let miscount = Some(Miscount { text, depth, ours, theirs });
        Ok(deeper.or(Some(Difference { miscount, ..here })))
    }
}

/// A move's plain form, and the game after it.
fn after(game: &AnyGame, text: &str) -> Result<(String, AnyGame), qilu::Error> {
    let mut child = game.clone();
    let plain = child.play(text)?;
    child.forget_history();
    Ok((plain, child))
}

/// The counts of the legal moves by their plain form, and everything else that was listed.
fn sort_out(
    game: &AnyGame,
    listed: Counts,
) -> Result<(BTreeMap<String, u64>, Vec<Disputed>), Error> {
    let (mut legal, mut extra) = (BTreeMap::new(), Vec::new());
    for (written, count) in listed {
        let (code, rule) = match after(game, &written) {
            Ok((plain, _)) if legal.contains_key(&plain) => {
                ("duplicate", messages::duplicate(plain))
            }
            Ok((plain, _)) => {
                legal.insert(plain, count);
                continue;
            }
            Err(qilu::Error::Malformed(_)) => {
                return Err(Error::output(messages::a_move(), &written));
            }
            Err(refusal) => (refusal.code(), refusal.to_message()),
        };
        extra.push(Disputed { text: text::excerpt(&written), code, rule });
    }
    Ok((legal, extra))
}

fn allowed(game: &AnyGame, text: &str) -> Disputed {
    let remarks = game.explain(text).unwrap_or_default();
    let words = Argument::list(remarks.iter().map(|remark| remark.message().clone()));
    let code = remarks.first().map_or("move", |remark| remark.code);
    Disputed { text: text.into(), code, rule: messages::remarks(words) }
}

impl Difference {
    /// The lines that `Display` writes, as data.
    pub fn to_messages(&self) -> Vec<Message> {
        let Self { start, moves, position, missing, extra, miscount } = self;
        let mut lines = Vec::from([
            messages::start(start),
            messages::moves(moves.join(" ")),
            messages::position(position),
        ]);
        lines.extend(missing.iter().map(|mv| messages::missing(&mv.text, mv.rule.clone())));
        lines.extend(extra.iter().map(|mv| messages::extra(&mv.text, mv.rule.clone())));
        if let Some(Miscount { text, depth, ours, theirs }) = miscount {
            lines.extend([
                messages::miscount(text, *ours, *depth, *theirs),
                messages::look_elsewhere(),
            ]);
        }
        lines
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_messages().iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}
