//! A new game, Hex on 5 × 5, that passes the conformance kit.
//!
//! The players take turns to put a stone on an empty point. White wins by joining the bottom row to
//! the top, and Black by joining the left side to the right.

use std::ops::ControlFlow;

use qilu::boardgeom::{Board, Set32, Topology, hex};
use qilu::game_core::{self, Color, History, Outcome, Position, conformance::Kit, names};

const BOARD: Board<u32> = Board::rectangle(Topology::Hex, 5, 5);
const POINTS: Set32 = BOARD.points();
const NEIGHBOURS: [Set32; 25] = BOARD.leap_table(&hex::ALL);
const GOALS: [[Set32; 2]; 2] = [[BOARD.row(0), BOARD.row(4)], [BOARD.column(0), BOARD.column(4)]];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Rules {
    #[default]
    Hex,
}
names!(Rules, "rules" { Hex => "hex" });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reason {
    Joined,
}
names!(Reason, "reason" { Joined => "joined" });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Refusal {
    NotFree,
}
names!(Refusal, "refusal" { NotFree => "not-free" });
impl std::error::Error for Refusal {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Stone(u8);

impl game_core::Move for Stone {
    type Packed = u8;

    fn pack(self) -> u8 {
        self.0
    }

    fn unpack(packed: u8) -> Option<Self> {
        BOARD.coord(packed).map(|_| Self(packed))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Hex([Set32; 2]);

impl Hex {
    fn has_joined(&self, side: Color) -> bool {
        let (stones, [near, far]) = (self.0[side as usize], GOALS[side as usize]);
        let (mut open, mut reached) = (stones & near, Set32::EMPTY);
        while let Some(point) = open.pop_first() {
            reached = reached.with(point);
            open |= (NEIGHBOURS[usize::from(point)] & stones).difference(reached);
        }
        reached.intersects(far)
    }

    fn free_points(&self) -> Set32 {
        self.outcome().map_or(POINTS.difference(self.0[0] | self.0[1]), |_| Set32::EMPTY)
    }
}

impl Position for Hex {
    type Side = Color;
    type Move = Stone;
    type MoveList = Vec<Stone>;
    type Rules = Rules;
    type Reason = Reason;
    type Refusal = Refusal;

    fn initial(_: Rules) -> Self {
        Self::default()
    }

    fn rules(&self) -> Rules {
        Rules::Hex
    }

    fn turn(&self) -> Color {
        if self.0[0].len() == self.0[1].len() { Color::White } else { Color::Black }
    }

    fn for_each_move<B>(&self, visit: impl FnMut(Stone) -> ControlFlow<B>) -> ControlFlow<B> {
        self.free_points().iter().map(Stone).try_for_each(visit)
    }

    fn check_move(&self, Stone(point): Stone) -> Result<(), Refusal> {
        self.free_points().contains(point).then_some(()).ok_or(Refusal::NotFree)
    }

    fn play_unchecked(&mut self, Stone(point): Stone) {
        self.0[self.turn() as usize] |= Set32::single(point);
    }

    fn outcome(&self) -> Option<Outcome<Color, Reason>> {
        let mover = !self.turn();
        self.has_joined(mover).then_some(Outcome::win(mover, Reason::Joined))
    }

    fn hash64(&self) -> u64 {
        game_core::hash_words(self.0.map(|stones| stones.0.into()))
    }
}

/// This is all that `Game<Hex>` needs for undo, resignation and the rest.
impl History for Hex {
    type Tally = ();
}

fn main() -> Result<(), game_core::conformance::Failure> {
    let kit = Kit::new(Hex::default()).with_games(100);
    kit.check_moves()?;
    kit.check_history()?;
    println!("Hex conforms. Four plies have {} leaves.", game_core::perft(&Hex::default(), 4));
    Ok(())
}
