//! Moves as a board on a screen sends and shows them: by their two ends.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use game_core::{Game, GameError, MoveError, Named, PlacedPiece, SyntaxError, Tabletop};

use crate::Error;

/// A move, with what it does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Move"))]
#[non_exhaustive]
pub struct MoveDetails {
    /// Its plain form, which is UCI in chess.
    pub plain: String,
    /// Its SAN, or its plain form in a game that has no SAN.
    pub san: String,
    /// Who plays it.
    pub side: &'static str,
    /// Where it starts, which is a pocket for a drop. A pass has no ends.
    pub from: Option<String>,
    /// Where it ends. In Chess960 the king castles onto its rook.
    pub to: Option<String>,
    /// The kind of piece that moves.
    pub piece: Option<&'static str>,
    /// The kind of piece that it captures, or the first of them.
    pub captured: Option<&'static str>,
    /// The kind of piece that it becomes.
    pub promotion: Option<&'static str>,
    /// The position before it.
    pub before: String,
    /// The position after it.
    pub after: String,
}

/// Each point whose piece can move, with the points where it can end.
pub type Destinations = Vec<(String, Vec<String>)>;

fn ends<P: Tabletop>(position: &P, mv: P::Move) -> Option<(P::Point, P::Point)> {
    let clicks = position.clicks(mv).into_iter().next()?;
    Some((*clicks.first()?, *clicks.last()?))
}

fn promotion<P: Tabletop>(position: &P, mv: P::Move) -> Option<P::Kind> {
    let effects = position.effects(mv);
    effects.moved.first().and(effects.added.first()).map(|piece| piece.kind)
}

pub fn of<P: Tabletop>(position: &P, mv: P::Move) -> MoveDetails {
    let (effects, ends) = (position.effects(mv), ends(position, mv));
    let kind = |piece: &PlacedPiece<P>| piece.kind.name();
    let mut taken = effects.removed.iter().filter(|piece| piece.side != position.turn());
    let on_end = taken.clone().find(|piece| ends.is_some_and(|(_, to)| piece.point == to));
    let lifted = ends.and_then(|(from, _)| position.placed_on(from));
    let san = P::Style::ALL.iter().find(|style| style.name() == "san");
    MoveDetails {
        plain: position.write_move(mv),
        san: position.write_move_as(mv, san.copied().unwrap_or_default()),
        side: position.turn().name(),
        from: ends.map(|(from, _)| from.to_string()),
        to: ends.map(|(_, to)| to.to_string()),
        piece: lifted.as_ref().or(effects.added.first()).map(kind),
        captured: on_end.or_else(|| taken.next()).map(kind),
        promotion: promotion(position, mv).map(Named::name),
        before: position.to_string(),
        after: position.after_unchecked(mv).to_string(),
    }
}

pub fn legal<P: Tabletop>(game: &Game<P>, from: Option<&str>) -> Result<Vec<MoveDetails>, Error> {
    let position = game.position();
    let from = from.map(|name| position.read_point(name)).transpose()?;
    let is_wanted = |&mv: &P::Move| from.is_none() || ends(position, mv).map(|it| it.0) == from;
    Ok(game.legal_moves().into_iter().filter(is_wanted).map(|mv| of(position, mv)).collect())
}

pub fn between<P: Tabletop>(
    game: &Game<P>,
    [from, to]: [&str; 2],
    piece: Option<&str>,
) -> Result<P::Move, Error> {
    let position = game.position();
    let (from, to) = (position.read_point(from)?, position.read_point(to)?);
    let fits = |&mv: &P::Move| ends(position, mv) == Some((from, to));
    let mut moves: Vec<_> = game.legal_moves().into_iter().filter(fits).collect();
    if let Some(piece) = piece.filter(|_| moves.len() > 1) {
        let kinds: Vec<_> = moves.iter().filter_map(|&mv| promotion(position, mv)).collect();
        // The plain form of a promotion ends in its piece's letter.
        let is_meant = |&mv: &P::Move| match promotion(position, mv) {
            Some(kind) if piece.len() != 1 => kind.name().eq_ignore_ascii_case(piece),
            Some(_) => position.write_move(mv).ends_with(&piece.to_ascii_lowercase()),
            None => true,
        };
        if kinds.iter().any(|&kind| kind != kinds[0]) {
            moves.retain(is_meant);
        }
        if moves.is_empty() {
            let names: Vec<_> = kinds.into_iter().map(Named::name).collect();
            return Err(SyntaxError::not_among("promotion", piece, &names).into());
        }
    }
    let error = match moves[..] {
        [mv] => return Ok(mv),
        [] => match (game.outcome(), position.attempt(&[from, to])) {
            (Some(outcome), _) => GameError::Over(outcome),
            (_, Ok(Some(mv))) => return Ok(game.check_move(mv).map(|()| mv)?),
            (_, Ok(None)) => GameError::NoWay(to.to_string()),
            (_, Err(refusal)) => GameError::Move(MoveError::Illegal(refusal)),
        },
        _ => {
            let candidates = moves.iter().map(|&mv| position.write_move(mv)).collect();
            GameError::<P>::Move(MoveError::Ambiguous { candidates })
        }
    };
    Err(error.into())
}

pub fn destinations<P: Tabletop>(game: &Game<P>) -> Destinations {
    let mut all = Gathered::<P>(Vec::new());
    all.add(game.position(), game.legal_moves());
    all.by_name()
}

pub fn premoves<P: Tabletop>(game: &Game<P>) -> Destinations {
    let (position, mut all) = (game.position(), Gathered::<P>(Vec::new()));
    for reply in game.legal_moves() {
        let after = position.after_unchecked(reply);
        if after.turn() != position.turn() {
            all.add(&after, after.legal_moves());
        }
    }
    all.by_name()
}

struct Gathered<P: Tabletop>(Vec<(P::Point, Vec<P::Point>)>);

impl<P: Tabletop> Gathered<P> {
    fn add(&mut self, position: &P, moves: P::MoveList) {
        for (from, to) in moves.into_iter().filter_map(|mv| ends(position, mv)) {
            match self.0.iter_mut().find(|(point, _)| *point == from) {
                Some((_, known)) if known.contains(&to) => {}
                Some((_, known)) => known.push(to),
                None => self.0.push((from, [to].into())),
            }
        }
    }

    fn by_name(&self) -> Destinations {
        let names = |points: &[P::Point]| points.iter().map(ToString::to_string).collect();
        self.0.iter().map(|(from, ends)| (from.to_string(), names(ends))).collect()
    }
}
