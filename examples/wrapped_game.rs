//! A variant as a wrapper: King of the Hill is chess, and a king that reaches the centre wins. It
//! takes its repetitions and its claims from chess.

use std::ops::ControlFlow;

use qilu::chess::{self, Color, Move, MoveList, Refusal, Square};
use qilu::game_core::{
    History, Outcome, Past, Position, Wrapped, Wrapper, conformance::Kit, names,
};
use qilu::{Game, prelude::*};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reason {
    Hill,
    Checkmate,
    Draw,
}
names!(Reason, "reason" { Hill => "hill", Checkmate => "checkmate", Draw => "draw" });

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Hill(chess::Position);

impl Hill {
    fn king_on_hill(&self) -> Option<Color> {
        let hill = [Square::D4, Square::E4, Square::D5, Square::E5];
        Color::ALL.iter().copied().find(|&side| hill.contains(&self.0.king(side)))
    }
}

impl Position for Hill {
    type Side = Color;
    type Move = Move;
    type MoveList = MoveList;
    type Rules = chess::Rules;
    type Reason = Reason;
    type Refusal = Refusal;

    fn initial(rules: chess::Rules) -> Self {
        Self(chess::Position::initial(rules))
    }

    fn rules(&self) -> chess::Rules {
        self.0.rules()
    }

    fn turn(&self) -> Color {
        self.0.turn()
    }

    fn for_each_move<B>(&self, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        self.king_on_hill()
            .map_or_else(|| self.0.for_each_move(visit), |_| ControlFlow::Continue(()))
    }

    fn check_move(&self, mv: Move) -> Result<(), Refusal> {
        let ended = |_| Err(Refusal::WrongSide { from: mv.from(), turn: self.turn() });
        self.king_on_hill().map_or_else(|| self.0.check_move(mv), ended)
    }

    fn play_unchecked(&mut self, mv: Move) {
        self.0.play_unchecked(mv);
    }

    /// A bare king can still climb the hill, so too little material is no draw.
    fn outcome(&self) -> Option<Outcome<Color, Reason>> {
        let chess = self.0.outcome().filter(|_| !self.0.has_moves());
        let chess = chess.map(|Outcome { winner, .. }| Outcome {
            winner,
            reason: winner.map_or(Reason::Draw, |_| Reason::Checkmate),
        });
        self.king_on_hill().map(|side| Outcome::win(side, Reason::Hill)).or(chess)
    }

    fn hash64(&self) -> u64 {
        self.0.hash64()
    }
}

impl Wrapper for Hill {
    type Inner = chess::Position;

    fn inner(&self) -> &chess::Position {
        &self.0
    }

    fn with_inner(&self, inner: chess::Position) -> Self {
        Self(inner)
    }
}

impl History for Hill {
    type Tally = ();

    fn repeats(&self, other: &Self) -> bool {
        self.0.repeats(&other.0)
    }

    fn automatic_draw_in(past: &impl Past<Self>) -> Option<Reason> {
        chess::Position::automatic_draw_in(&Wrapped::new(past)).map(|_| Reason::Draw)
    }

    fn claimable_draws_in(past: &impl Past<Self>) -> Vec<Reason> {
        let claims = chess::Position::claimable_draws_in(&Wrapped::new(past));
        claims.first().map(|_| Reason::Draw).into_iter().collect()
    }
}

fn played(moves: &str) -> Result<Game<Hill>, Box<dyn std::error::Error>> {
    let mut game = Game::<Hill>::default();
    moves.split(' ').try_for_each(|text| Ok(game.play(text.parse()?)?)).map(|()| game)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    Kit::new(Hill::default()).check_moves()?;
    Kit::new(Hill::default()).check_history()?;

    let climbed = played("e2e4 a7a6 e1e2 a6a5 e2e3 a5a4 e3d4")?;
    assert_eq!(climbed.outcome().and_then(|outcome| outcome.winner), Some(Color::White));

    let repeated = played("g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8")?;
    assert_eq!(repeated.claims(), [Reason::Draw]);
    println!("King of the Hill conforms, and is drawn by repetition as chess is.");
    Ok(())
}
