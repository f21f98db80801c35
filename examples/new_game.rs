//! A new game, Hex on 5 × 5: it passes the conformance kit, and is chosen by name, clicked, drawn,
//! searched and recorded like Qilu's own.
//!
//! The players take turns to put a stone on an empty point. White wins by joining the bottom row to
//! the top, and Black by joining the left side to the right.

use std::{fmt, io, ops::ControlFlow};

use qilu::boardgeom::{Board, Set32, Topology, hex};
use qilu::diagram::{Drawable, Figure, Scene, Shape, Spot, Surface, Trace};
use qilu::game_core::{
    self, Coded, Color, Explain, History, MoveEffects, MoveError, Notation, Outcome, Placed,
    PlacedPiece, PlainStyle, Position, PositionError, Remark, SyntaxError, Tabletop,
    conformance::Kit, names,
};
use qilu::record::{self, Fault, Format, Options, Reader, Record, Source, Syntax, Tag};
use qilu::search::{Evaluate, Limits};
use qilu::{AnyGame, Game, GameKind, Language, records};

const BOARD: Board<u32> = Board::rectangle(Topology::Hex, 5, 5);
const POINTS: Set32 = BOARD.points();
const NEIGHBOURS: [Set32; 25] = BOARD.leap_table(&hex::ALL);
const GOALS: [[Set32; 2]; 2] = [[BOARD.row(0), BOARD.row(4)], [BOARD.column(0), BOARD.column(4)]];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Rules {
    #[default]
    Hex,
}
names!(Rules, "rules" { Hex => "hex" });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reason {
    Joined,
}
names!(Reason, "reason" in "hex.ending" { Joined => "joined": "two sides are joined", "两边连通"; });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Refusal {
    NotFree,
}
names!(Refusal, "refusal" in "hex.refusal" { NotFree => "not-free": "the point is not free", "这个点不能落子"; });
impl std::error::Error for Refusal {}

impl game_core::Fault for Refusal {
    fn is_waivable(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Stone,
}
names!(Kind, "piece" in "hex.piece" { Stone => "stone": "stone", "棋子"; });

/// A point, and the move that puts a stone there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Stone(u8);

impl fmt::Display for Stone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.0 % 5), self.0 / 5 + 1)
    }
}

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

/// The moves that lead to it, which is all that this position needs.
impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut stones = self.0.map(|stones| stones.iter().map(Stone));
        let in_turn = (0..).map_while(|ply| stones[ply % 2].next());
        write!(f, "hex{}", in_turn.map(|stone| format!(" {stone}")).collect::<String>())
    }
}

impl Notation for Hex {
    type Fault = Refusal;
    type Style = PlainStyle;

    fn read_position_waiving(
        _: Rules,
        text: &str,
        _: impl FnMut(&Refusal) -> bool,
    ) -> Result<Self, PositionError<Refusal>> {
        let mut position = Self::default();
        for name in text.trim_start_matches("hex").split_whitespace() {
            let stone = position.read_point(name)?;
            if position.placed_on(stone).is_some() {
                return Err(PositionError::Impossible(vec![Refusal::NotFree]));
            }
            position.play_unchecked(stone);
        }
        Ok(position)
    }

    fn read_move(&self, text: &str) -> Result<Stone, MoveError<Refusal>> {
        let stone = self.read_point(text)?;
        self.check_move(stone).map(|()| stone).map_err(MoveError::Illegal)
    }

    fn write_move_as(&self, stone: Stone, _: PlainStyle) -> String {
        stone.to_string()
    }

    fn board_text(&self) -> String {
        qilu::diagram::Diagram::of(self).to_text()
    }
}

impl Tabletop for Hex {
    type Point = Stone;
    type Kind = Kind;

    fn placed_pieces(&self) -> Vec<PlacedPiece<Self>> {
        let of = |side: Color| {
            let placed = move |point| Placed { point: Stone(point), side, kind: Kind::Stone };
            self.0[side as usize].iter().map(placed)
        };
        of(Color::White).chain(of(Color::Black)).collect()
    }

    fn read_point(&self, name: &str) -> Result<Stone, SyntaxError> {
        let found = POINTS.iter().map(Stone).find(|point| point.to_string() == name);
        found.ok_or_else(|| SyntaxError::new("point", name, "a1 to e5"))
    }

    fn effects(&self, point: Stone) -> MoveEffects<Self> {
        let mut effects = MoveEffects::<Self>::default();
        effects.added.push(Placed { point, side: self.turn(), kind: Kind::Stone });
        effects
    }
}

game_core::message::phrases! {
    puts(side, point) = "hex.remark.stone", "{side} takes {point}", "{side}占据 {point}";
}

impl Explain for Hex {
    fn explain(game: &Game<Self>, stone: Stone) -> Vec<Remark> {
        vec![puts(game.position().turn(), stone.to_string()).into()]
    }
}

impl Drawable for Hex {
    fn scene(&self) -> Scene {
        let figure = |Placed { side, .. }: PlacedPiece<Self>| {
            Figure::new(format!("{side} stone"), &side.to_string()[..1], side.into(), Shape::Disc)
        };
        let spot = |point: Stone| {
            let place = BOARD.drawing_position(point.0).unwrap_or_default();
            Spot::new(point, place, self.placed_on(point).map(figure))
        };
        Scene::new(Surface::Lines, POINTS.iter().map(Stone).map(spot))
    }

    fn trace(&self, stone: Stone) -> Trace {
        Trace::new([stone], [])
    }
}

impl Evaluate for Hex {
    /// Stones with many neighbours are worth more.
    fn evaluate(&self) -> i32 {
        let reach = |side: Color| -> u32 {
            self.0[side as usize].iter().map(|point| NEIGHBOURS[usize::from(point)].len()).sum()
        };
        reach(self.turn()) as i32 - reach(!self.turn()) as i32
    }
}

/// PGN's frame holds any moves that are single words.
impl Format for Hex {
    fn records(source: Source<impl io::Read>) -> impl Iterator<Item = io::Result<Record>> {
        Reader::new(source, Syntax::Pgn)
    }

    fn write(record: &Record, options: &Options<Self>) -> Result<String, Fault> {
        let first_ply = record::start_of(record, options)?.turn() as u64;
        record::write(record, Syntax::Pgn, first_ply)
    }

    fn record_style() -> PlainStyle {
        PlainStyle::Plain
    }

    fn rules_of(record: &Record, _: Option<Rules>) -> Result<Rules, Fault> {
        Ok(record.named_rules("Variant")?.unwrap_or_default())
    }

    fn start_tags(&self) -> Vec<Tag> {
        let start = (*self != Self::default()).then(|| Tag::new("FEN", self.to_string()));
        [Tag::new("Variant", "hex")].into_iter().chain(start).flatten().collect()
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let kit = Kit::new(Hex::default()).with_games(100);
    kit.check_moves()?;
    kit.check_notation()?;
    kit.check_history()?;
    println!("Hex conforms. Four plies have {} leaves.", game_core::perft(&Hex::default(), 4));

    // From here on, nothing knows that the game is Hex.
    let kinds = GameKind::all().chain([GameKind::of::<Hex>(Rules::Hex)]);
    let mut game = AnyGame::new(GameKind::find("hex", kinds)?);
    let clicked = game.click(&[], "c3")?.moves.remove(0);
    println!("{}", game.explain(&clicked)?[0].message().render(Language::Chinese));
    game.play(&clicked)?;
    let refusal = game.play(&clicked).err().ok_or("a point was taken twice")?;
    assert_eq!(refusal.to_message().render(Language::Chinese), "这个点不能落子");
    assert_eq!(game.kind().term("stone").render(Language::Chinese), "棋子");
    while let Some(found) = game.search(Limits::depth(3), 1, || false) {
        game.play(&found.best)?;
    }
    let record = game.write_record()?;
    println!("{}\n{record}", game.diagram().to_text());

    let mut settings = records::Settings::default();
    settings.kind = Some(game.kind());
    let tree = records::read(record.as_bytes(), &settings)?.next().ok_or("no game")??.to_tree()?;
    assert_eq!(tree.game(tree.end()).outcome(), game.outcome());
    Ok(())
}
