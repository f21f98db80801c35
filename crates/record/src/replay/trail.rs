//! The history of the line that is being replayed, which its variations share.

use game_core::{Game, History};

use crate::report::without_draws;

/// The games along a line. A null move or a set-up starts a new one.
pub struct Trail<P: History> {
    games: Vec<Game<P>>,
}

/// A place on a trail: a game, and how many of its moves are played.
#[derive(Clone, Copy)]
pub struct Spot {
    game: usize,
    moves: usize,
}

/// What a variation set aside, to be put back after it.
pub struct Detour<P: History> {
    spot: Spot,
    undone: Option<P::Move>,
    later: Vec<Game<P>>,
}

impl<P: History> Trail<P> {
    pub fn new(start: P) -> Self {
        Self { games: vec![without_draws(start)] }
    }

    #[inline]
    pub fn game(&mut self) -> &mut Game<P> {
        self.games.last_mut().expect("a trail keeps its first game")
    }

    #[inline]
    pub fn spot(&mut self) -> Spot {
        Spot { game: self.games.len() - 1, moves: self.game().moves().len() }
    }

    /// Goes on from another position. Only the games up to `floor`, where the line began, and that
    /// of `branch`, where its last move did, can be wanted again.
    pub fn jump(&mut self, position: P, floor: Spot, branch: &mut Spot) {
        self.games.truncate(branch.game + 1);
        if branch.game > floor.game + 1 {
            self.games.drain(floor.game + 1..branch.game);
            branch.game = floor.game + 1;
        }
        self.games.push(without_draws(position));
    }

    /// Goes back to `spot`, which is at most one move before the end of its game.
    pub fn leave(&mut self, spot: Spot) -> Detour<P> {
        let later = self.games.split_off(spot.game + 1);
        let undone = (self.game().moves().len() > spot.moves).then(|| self.game().undo());
        Detour { spot, undone: undone.flatten(), later }
    }

    pub fn come_back(&mut self, Detour { spot, undone, later }: Detour<P>) {
        self.games.truncate(spot.game + 1);
        let game = self.game();
        while game.moves().len() > spot.moves {
            game.undo();
        }
        if let Some(mv) = undone {
            game.play(mv).expect("the move was played here before");
        }
        self.games.extend(later);
    }

    pub fn into_game(mut self) -> Option<Game<P>> {
        self.games.pop()
    }
}
