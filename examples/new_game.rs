//! A new game, Hex on 5 × 5. It is chosen by name, clicked, drawn, searched and recorded.
//!
//! The players take turns to put a stone on an empty point. White wins by joining the bottom row to
//! the top, and Black by joining the left side to the right.

use std::{fmt, ops::ControlFlow};

use qilu::boardgeom::{Board, Set32, Topology, hex};
use qilu::diagram::{Drawable, Scene, Surface};
use qilu::game_core::{conformance::Kit, *};
use qilu::{AnyGame, GameKind, search::Limits};

type Point = Cell<5, 5>;

const BOARD: Board<u32> = Board::rectangle(Topology::Hex, 5, 5);
const NEIGHBOURS: [Set32; 25] = BOARD.leap_table(&hex::ALL);
const GOALS: [[Set32; 2]; 2] = [[BOARD.row(0), BOARD.row(4)], [BOARD.column(0), BOARD.column(4)]];

names!(enum Rules, "rules" in "hex.rules" { Hex => "hex": "Hex", "六贯棋"; });
names!(enum Reason, "reason" in "hex.ending" { Joined => "joined": "sides joined", "两边连通"; });
names!(enum Kind, "piece" in "hex.piece" { Stone => "stone": "stone", "棋子"; });
message::phrases! { not_free() = "hex.refusal.not-free", "the point is not free", "这个点不能落子"; }

/// The stones of White and of Black.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Hex([Set32; 2]);

impl Position for Hex {
    type Side = Color;
    type Move = Point;
    type MoveList = Vec<Point>;
    type Rules = Rules;
    type Reason = Reason;
    type Refusal = Message;

    fn initial(_: Rules) -> Self {
        Self::default()
    }

    fn turn(&self) -> Color {
        if self.0[0].len() == self.0[1].len() { Color::White } else { Color::Black }
    }

    fn for_each_move<B>(&self, visit: impl FnMut(Point) -> ControlFlow<B>) -> ControlFlow<B> {
        Point::all().filter(|&point| self.is_legal(point)).try_for_each(visit)
    }

    fn check_move(&self, point: Point) -> Result<(), Message> {
        let is_free = !(self.0[0] | self.0[1]).contains(point.index()) && self.outcome().is_none();
        is_free.then_some(()).ok_or_else(not_free)
    }

    fn play_unchecked(&mut self, point: Point) {
        self.0[self.turn().index()] |= Set32::single(point.index());
    }

    fn outcome(&self) -> Option<Outcome<Color, Reason>> {
        let mover = !self.turn();
        let (stones, [near, far]) = (self.0[mover.index()], GOALS[mover.index()]);
        let (mut open, mut reached) = (stones & near, Set32::EMPTY);
        while let Some(point) = open.pop_first() {
            reached = reached.with(point);
            open |= (NEIGHBOURS[usize::from(point)] & stones).difference(reached);
        }
        reached.intersects(far).then_some(Outcome::win(mover, Reason::Joined))
    }

    fn hash64(&self) -> u64 {
        hash_words(self.0.map(|stones| stones.0.into()))
    }
}

impl History for Hex {
    type Tally = ();
}

/// A position's text lists its stones, White's and Black's in turn.
impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut stones = self.0.map(|stones| stones.iter().filter_map(Point::unpack));
        let in_turn = (0..).map_while(|ply| stones[ply % 2].next());
        write!(f, "hex{}", in_turn.map(|stone| format!(" {stone}")).collect::<String>())
    }
}

impl Notation for Hex {
    type Fault = Message;
    type Style = PlainStyle;

    fn read_position_waiving(
        _: Rules,
        text: &str,
        _: impl FnMut(&Message) -> bool,
    ) -> Result<Self, PositionError<Message>> {
        let mut position = Self::default();
        for name in text.trim_start_matches("hex").split_whitespace() {
            let point = name.parse()?;
            if position.placed_on(point).is_some() {
                return Err(PositionError::Impossible(vec![not_free()]));
            }
            position.play_unchecked(point);
        }
        Ok(position)
    }

    fn read_move(&self, text: &str) -> Result<Point, MoveError<Message>> {
        let point = text.parse()?;
        self.check_move(point).map(|()| point).map_err(MoveError::Illegal)
    }

    fn write_move_as(&self, point: Point, _: PlainStyle) -> String {
        point.to_string()
    }
}

impl Tabletop for Hex {
    type Point = Point;
    type Kind = Kind;

    fn placed_pieces(&self) -> Vec<PlacedPiece<Self>> {
        let placed = |point: Point| {
            let &side = Color::ALL.iter().find(|it| self.0[it.index()].contains(point.index()))?;
            Some(Placed { point, side, kind: Kind::Stone })
        };
        Point::all().filter_map(placed).collect()
    }

    fn read_point(&self, name: &str) -> Result<Point, SyntaxError> {
        name.parse()
    }
}

impl Drawable for Hex {
    fn scene(&self) -> Scene {
        let place = |point: Point| Some((point, BOARD.drawing_position(point.index())?));
        Scene::of_discs(self, Surface::Lines, Point::all().filter_map(place))
    }
}

// The defaults serve: no remarks on moves, a search that sees only wins, and records as in PGN.
impl Explain for Hex {}
impl qilu::search::Evaluate for Hex {}
impl qilu::record::Format for Hex {}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let kit = Kit::new(Hex::default());
    kit.check_moves().and(kit.check_notation()).and(kit.check_history())?;

    // From here on, nothing knows that the game is Hex.
    let mut game = AnyGame::new(GameKind::of::<Hex>(Rules::Hex));
    let clicked = game.click(&[], "c3")?;
    game.play(&clicked.moves[0])?;
    while let Some(found) = game.search(Limits::depth(3), 1, || false) {
        game.play(&found.best)?;
    }
    println!("{}\n{}", game.diagram().to_text(), game.write_record()?);
    Ok(())
}
