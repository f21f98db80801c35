//! Balloted openings (指定开局): tables of openings that are drawn by lot.

use alloc::{collections::BTreeSet, format, string::String, vec, vec::Vec};

use game_core::{Coded, MoveError, Notation, Position as _, PositionError, Rng, text};

use crate::{Fault, Game, Move, Position, Refusal, Rules, messages, movegen::Pieces};

/// One entry of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opening {
    /// Its name in the table, or else its moves or its position.
    pub name: String,
    /// The moves from the start. An entry that was given as a position has none.
    pub moves: Vec<Move>,
    /// The position that the players take over.
    pub position: Position,
}

impl Opening {
    /// A game that starts where the opening ends.
    pub fn game(&self) -> Game {
        Game::new(self.position)
    }
}

game_core::coded! {
    /// Why there is no table. A `line` counts lines of text, or entries, from 1.
    #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
    #[error("{}", self.to_message())]
    pub enum BallotError {
        /// A position is refused. The code is the cause's.
        Position { line: usize, cause: PositionError<Fault> } =>
            messages::ballot_line(line, cause.to_message()), code = cause.code();
        /// A move is refused. The code is the cause's.
        Move { line: usize, ply: usize, cause: MoveError<Refusal> } =>
            messages::ballot_ply(line, ply, cause.to_message()), code = cause.code();
        /// `no-openings`
        Empty => messages::no_openings();
        /// `too-many-openings`
        TooMany => messages::too_many_openings(Ballots::MAX_LISTED);
    }
}

/// A table of at least one opening.
///
/// ```
/// # use draughts::{Ballots, Rules};
/// let table = Ballots::read(Rules::English, "Cross = 11-15 23-18\nDyke = 11-15 22-17 15-19")?;
/// let opening = table.draw(2026);
/// assert!(["Cross", "Dyke"].contains(&opening.name.as_str()));
/// assert_eq!(Ballots::all(Rules::English, 2)?.openings().len(), 49);
/// # Ok::<(), draughts::BallotError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ballots(Vec<Opening>);

impl Ballots {
    /// The most openings that [`all`](Self::all) lists.
    pub const MAX_LISTED: usize = 200_000;

    /// Reads a table with an opening on each line: a position, or moves from the start. A name may
    /// come first, followed by `=` or a tab. Blank lines, lines that start with `#` and a heading
    /// in words are skipped.
    pub fn read(rules: Rules, table: &str) -> Result<Self, BallotError> {
        let mut openings = Vec::new();
        for (index, line) in table.replace("\r\n", "\n").split(['\n', '\r']).enumerate() {
            let line = line.trim_matches(|c: char| c.is_whitespace() || text::is_invisible(c));
            let (name, entry) = line.rsplit_once(['\t', '=', '＝']).unwrap_or(("", line));
            let is_words = |word: &str| word.chars().all(char::is_alphabetic) && word.len() < 33;
            let is_heading =
                openings.is_empty() && entry.split_whitespace().next().is_some_and(is_words);
            if !(line.is_empty() || line.starts_with('#') || is_heading) {
                openings.push(read_opening(rules, index + 1, name.trim(), entry)?);
            }
        }
        Self::of(openings)
    }

    /// Reads pairs of a name and a position or moves, as from a JSON object.
    pub fn from_entries<'a>(
        rules: Rules,
        entries: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, BallotError> {
        let numbered = entries.into_iter().zip(1..);
        let openings = numbered.map(|((name, entry), line)| read_opening(rules, line, name, entry));
        Self::of(openings.collect::<Result<_, _>>()?)
    }

    /// Every position after `plies` plies, once. The order is the same in every release.
    pub fn all(rules: Rules, plies: usize) -> Result<Self, BallotError> {
        let position = Position::initial(rules);
        let mut openings = vec![Opening { name: String::new(), moves: Vec::new(), position }];
        for _ in 0..plies {
            let (mut longer, mut seen) = (Vec::new(), BTreeSet::new());
            for Opening { name, moves, position } in &openings {
                let with_child = |mv| (mv, position.after_unchecked(mv));
                let mut children =
                    Vec::from_iter(position.legal_moves().into_iter().map(with_child));
                children.sort_by_key(|(mv, _)| (mv.from(), mv.to(), mv.captured()));
                children.retain(|(_, child)| {
                    let Pieces { own, enemy, kings } = child.sets();
                    seen.insert([own, enemy, kings])
                });
                longer.extend(children.into_iter().map(|(mv, child)| Opening {
                    name: format!("{name} {}", position.write_move(mv)).trim_start().into(),
                    moves: [moves, &[mv][..]].concat(),
                    position: child,
                }));
                if longer.len() > Self::MAX_LISTED {
                    return Err(BallotError::TooMany);
                }
            }
            openings = longer;
        }
        Self::of(openings)
    }

    /// The openings, in the table's order.
    pub fn openings(&self) -> &[Opening] {
        &self.0
    }

    /// The opening that `seed` draws, the same in every release.
    pub fn draw(&self, seed: u64) -> &Opening {
        &self.0[Rng::new(seed).below(self.0.len())]
    }

    fn of(openings: Vec<Opening>) -> Result<Self, BallotError> {
        if openings.is_empty() { Err(BallotError::Empty) } else { Ok(Self(openings)) }
    }
}

fn read_opening(
    rules: Rules,
    line: usize,
    name: &str,
    entry: &str,
) -> Result<Opening, BallotError> {
    let in_position = |cause| BallotError::Position { line, cause };
    let entry = text::tidy("opening", entry).map_err(|error| in_position(error.into()))?;
    let name = if name.is_empty() { &entry } else { name }.into();
    let mut opening = Opening { name, moves: Vec::new(), position: Position::initial(rules) };
    let is_position = entry.starts_with(['W', 'w', '?', '['])
        || (entry.starts_with(['B', 'b']) && entry.contains(['W', 'w']));
    if is_position {
        opening.position = Position::read_position(rules, &entry).map_err(in_position)?;
        return Ok(opening);
    }
    let after_number = |word| str::rsplit_once(word, '.').map_or(word, |(_, mv)| mv);
    for word in entry.split([' ', ',']).map(after_number).filter(|word| !word.is_empty()) {
        let ply = opening.moves.len() + 1;
        let played = opening.position.play_text(word);
        opening.moves.push(played.map_err(|cause| BallotError::Move { line, ply, cause })?);
    }
    Ok(opening)
}
