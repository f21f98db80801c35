//! Where the games of a match start.

mod file;

use std::collections::HashSet;

use qilu::{
    AnyGame, GameKind, Message,
    chess::{self, polyglot::Book},
    draughts,
    game_core::{Position, Rng},
};

use crate::{Error, Protocol, messages, wire::ensure_run_is_told};

const RANDOM_ATTEMPTS: usize = 1000;

/// The openings of a match, which a seed draws from.
///
/// ```
/// let openings = arbiter::Openings::random("shuqi".parse()?, 4);
/// assert_eq!(openings.draw(2026).next().unwrap()?.plies(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Openings {
    kind: GameKind,
    /// Empty for random moves.
    listed: Vec<Opening>,
    random_plies: usize,
    /// What the random moves are drawn from, if not from all.
    book: Option<Book>,
    /// How many of the file's openings are not used, because they lead to the position of an earlier
    /// one or end the game.
    pub left_out: usize,
    /// What was guessed of the file's encoding, or did not fit it.
    pub notices: Vec<Message>,
}

/// As text, because a book may have millions.
#[derive(Clone, Debug)]
struct Opening {
    start: Box<str>,
    moves: Box<str>,
}

impl Opening {
    fn play(&self, kind: GameKind) -> Result<AnyGame, qilu::Error> {
        let mut game = AnyGame::from_position(kind, &self.start)?;
        self.moves.split_whitespace().try_for_each(|text| game.play(text).map(drop))?;
        Ok(game)
    }
}

impl Openings {
    /// So many random plies from the start, or in Chess960 from a random one.
    pub fn random(kind: GameKind, plies: usize) -> Self {
        Self {
            kind,
            listed: Vec::new(),
            random_plies: plies,
            book: None,
            left_out: 0,
            notices: Vec::new(),
        }
    }

    /// The game.
    pub fn kind(&self) -> GameKind {
        self.kind
    }

    /// How many openings the file gave. Random moves and a book give none.
    pub fn listed(&self) -> usize {
        self.listed.len()
    }

    /// Endless openings in the order of `seed`. One comes again only when no other can be found.
    pub fn draw(&self, seed: u64) -> impl Iterator<Item = Result<AnyGame, Error>> + Send {
        let mut rng = Rng::new(seed);
        let mut order: Vec<_> = self.listed.iter().collect();
        rng.shuffle(&mut order);
        let (mut listed, mut used) = (order.into_iter().cycle(), HashSet::new());
        std::iter::repeat_with(move || match listed.next() {
            Some(opening) => Ok(opening.play(self.kind)?),
            None if self.random_plies == 0 && self.kind.start_count() == 1 => {
                Ok(AnyGame::new(self.kind))
            }
            None => self.at_random(&mut rng, &mut used),
        })
    }

    /// Refuses an opening of the file whose bans an engine could not know.
    pub(crate) fn ensure_told_by(&self, protocol: Protocol) -> Result<(), Message> {
        let has_runs = AnyGame::new(self.kind)
            .typed::<draughts::Position>()
            .is_some_and(|game| game.position().rules().row().longest_king_run.is_some());
        let mut games = self.listed.iter().filter(|_| has_runs).flat_map(|it| it.play(self.kind));
        games.try_for_each(|game| ensure_run_is_told(protocol, &game))
    }

    /// What sets these openings apart from others.
    pub(crate) fn checksum(&self) -> String {
        let mut hasher = crc32fast::Hasher::new();
        for Opening { start, moves } in &self.listed {
            hasher.update(format!("{start}\t{moves}\n").as_bytes());
        }
        self.book.iter().for_each(|book| hasher.update(&book.to_bytes()));
        format!("{} {} {}", self.kind, self.random_plies, hasher.finalize())
    }

    fn at_random(&self, rng: &mut Rng, used: &mut HashSet<u64>) -> Result<AnyGame, Error> {
        let mut spare = None;
        for _ in 0..RANDOM_ATTEMPTS {
            let game = self.random_game(rng)?;
            match is_open(&game) {
                true if used.insert(game.hash64()) => return Ok(game),
                true => spare = Some(game),
                false => {}
            }
        }
        let game = spare.ok_or_else(|| Error::Setup(messages::too_random(self.random_plies)))?;
        *used = HashSet::from([game.hash64()]);
        Ok(game)
    }

    fn random_game(&self, rng: &mut Rng) -> Result<AnyGame, qilu::Error> {
        if let Some(book) = &self.book {
            return Ok(from_book(book, self.random_plies, rng).into());
        }
        let number = rng.below(self.kind.start_count() as usize);
        let mut game = AnyGame::from_number(self.kind, number as u32)?;
        for _ in 0..self.random_plies {
            // The generator's order may change between releases, and a resumed match must not.
            let mut moves = game.legal_moves();
            moves.sort_unstable();
            let Some(text) = rng.pick(&moves) else { break };
            game.play(text)?;
        }
        Ok(game)
    }
}

/// Moves as likely as their weights say, until the book or `plies` ends, or it goes round in a circle.
fn from_book(book: &Book, plies: usize, rng: &mut Rng) -> chess::Game {
    let mut game = chess::Game::default();
    while game.moves().len() < plies
        && game.repetitions() == 1
        && let Some(mv) = book.pick(game.position(), rng)
        && game.play(mv).is_ok()
    {}
    game
}

/// Whether the game goes on. A dead position is left to the referee: to leave it out would change
/// the openings of a stored match, which then could not be resumed.
fn is_open(game: &AnyGame) -> bool {
    game.outcome().is_none() && game.claims().iter().all(|&claim| claim == "dead-position")
}
