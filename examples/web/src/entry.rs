//! A move in the making: from clicks on points to the text of a legal move.

use qilu::diagram::Trace;
use qilu::{AnyGame, Error, chaigou, chess, draughts, prelude::*, shuqi};

use crate::message::Message;

#[derive(Default)]
pub enum Entry {
    #[default]
    Empty,
    /// A piece is lifted. Each of its moves has a destination and a text.
    Lifted { from: String, moves: Vec<(String, String)> },
    /// A draughts piece is lifted, and may have made some hops.
    Hopping { rules: draughts::Rules, hops: draughts::MoveEntry },
    /// Several moves share their ends: promotions, or a move with and without a call of stop.
    Choosing(Vec<String>),
    /// A pupil must give the equations for one of a move's routes.
    Proving { text: String, routes: Vec<shuqi::Route>, chosen: usize },
}

impl Entry {
    /// Takes a click, and gives the move if that completes one.
    pub fn click(&mut self, game: &AnyGame, point: &str) -> Result<Option<String>, Message> {
        if game.outcome().is_some() {
            return Err(Message::new("the game is over", "对局已经结束"));
        }
        let (owner, is_target) = (owner(game, point), self.targets().iter().any(|it| it == point));
        if !is_target && self.trace().stops.first().is_some_and(|from| from == point) {
            *self = Self::Empty;
            return Ok(None);
        }
        if !is_target && owner == Some(game.turn()) {
            *self = Self::Empty;
            *self = Self::lift(game, point)?;
            return Ok(None);
        }
        match self {
            Self::Lifted { from, moves } => {
                let fitting = moves.iter().filter(|(to, _)| to == point);
                let mut texts: Vec<_> = fitting.map(|(_, text)| text.clone()).collect();
                match texts.len() {
                    0 => Ok(Some(attempt(game, from, point)?)),
                    1 => Ok(texts.pop()),
                    _ => {
                        *self = Self::Choosing(texts);
                        Ok(None)
                    }
                }
            }
            Self::Hopping { rules, hops } => {
                let square = draughts::Square::read(rules.board(), point).map_err(Error::from)?;
                let whole = hops.hop(square).map_err(|refusal| Message::coded(&refusal))?;
                Ok(whole.map(|mv| match game {
                    AnyGame::Draughts(game) => game.position().write_move(mv),
                    _ => mv.to_string(),
                }))
            }
            _ if owner.is_some() => {
                Err(Message::new("that is the other side's piece", "这是对方的棋子"))
            }
            _ => Ok(None),
        }
    }

    fn lift(game: &AnyGame, point: &str) -> Result<Self, Message> {
        if let AnyGame::Draughts(game) = game {
            let (position, rules) = (game.position(), game.position().rules());
            let square = draughts::Square::read(rules.board(), point).map_err(Error::from)?;
            let hops = draughts::MoveEntry::new(position, square);
            return Ok(Self::Hopping { rules, hops: hops.map_err(|it| Message::coded(&it))? });
        }
        let moves = piece_moves(game).into_iter().filter(|[from, ..]| from == point);
        Ok(Self::Lifted {
            from: point.into(),
            moves: moves.map(|[_, to, text]| (to, text)).collect(),
        })
    }

    /// Where the lifted piece can go next.
    pub fn targets(&self) -> Vec<String> {
        match self {
            Self::Lifted { moves, .. } => moves.iter().map(|(to, _)| to.clone()).collect(),
            Self::Hopping { rules, hops } => {
                hops.next_squares().into_iter().map(|to| rules.label(to).to_string()).collect()
            }
            _ => Vec::new(),
        }
    }

    /// What has been entered so far.
    pub fn trace(&self) -> Trace {
        match self {
            Self::Lifted { from, .. } => Trace::new([from], []),
            Self::Hopping { rules, hops } => {
                let (route, label) = (hops.entered(), |square| rules.label(square));
                let stops = [route.from()].into_iter().chain(route.landings());
                Trace::new(stops.map(label), route.captured().map(label))
            }
            Self::Proving { routes, chosen, .. } => Trace::from(&routes[*chosen]),
            _ => Trace::default(),
        }
    }
}

/// Tries a move that is not among the legal ones, to learn the rule that it breaks.
fn attempt(game: &AnyGame, from: &str, to: &str) -> Result<String, Error> {
    match game {
        // A capture is written differently, so the move is not judged as text.
        AnyGame::Chaigou(game) => {
            let mv = chaigou::Move::new(from.parse()?, to.parse()?);
            game.check_move(mv)?;
            Ok(mv.to_string())
        }
        _ => match game.write_move(&format!("{from}-{to}"), "plain") {
            Err(error) if error.code() == "promotion-required" => {
                game.write_move(&format!("{from}{to}q"), "plain")
            }
            result => result,
        },
    }
}

/// The origin, the destination and the text of each legal move of a piece.
fn piece_moves(game: &AnyGame) -> Vec<[String; 3]> {
    fn texts<T: ToString>((from, to): (T, T), mv: impl ToString) -> [String; 3] {
        [from.to_string(), to.to_string(), mv.to_string()]
    }
    match game {
        AnyGame::Chess(game) => {
            game.legal_moves().iter().map(|mv| texts((mv.from(), mv.to()), mv)).collect()
        }
        AnyGame::Chaigou(game) => {
            game.legal_moves().iter().map(|mv| texts((mv.from(), mv.to()), mv)).collect()
        }
        AnyGame::Shuqi(game) => {
            game.legal_moves().iter().filter_map(|mv| Some(texts(mv.ends()?, mv))).collect()
        }
        _ => Vec::new(),
    }
}

/// The side whose piece stands on a point.
fn owner(game: &AnyGame, point: &str) -> Option<&'static str> {
    Some(match game {
        AnyGame::Chess(game) => {
            game.position().board().piece_at(point.parse::<chess::Square>().ok()?)?.color.name()
        }
        AnyGame::Draughts(game) => {
            let square = draughts::Square::read(game.position().board(), point).ok()?;
            game.position().piece_at(square)?.color.name()
        }
        AnyGame::Chaigou(game) => game.position().piece_at(point.parse().ok()?)?.name(),
        AnyGame::Shuqi(game) => game.position().piece_at(point.parse().ok()?)?.side.name(),
        _ => return None,
    })
}
