//! The rules of movement, written plainly, to test the fast generator against.

use std::collections::{BTreeMap, HashMap, HashSet};

use draughts::prelude::*;
use draughts::{
    Color, Criterion, Goal, Kings, Lifting, Move, Piece, Position, Role, Row, Rules, Setup, Square,
};
use game_core::conformance::same_moves;

/// Files and ranks.
type Way = (i8, i8);

const DIAGONAL: [Way; 4] = [(1, 1), (-1, 1), (-1, -1), (1, -1)];
const STRAIGHT: [Way; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
const DARK_TO_DARK: [Way; 4] = [(2, 0), (0, 2), (-2, 0), (0, -2)];

/// A whole turn: where the piece lands, what it takes, and what it is at the end.
#[derive(Clone, Debug)]
struct Turn {
    from: Square,
    landings: Vec<Square>,
    taken: Vec<Square>,
    role: Role,
    last_way: Way,
}

impl Turn {
    fn at(&self) -> Square {
        self.landings.last().copied().unwrap_or(self.from)
    }

    fn to_move(&self) -> Move {
        Move::new(self.from, self.at(), self.taken.iter().copied()).unwrap()
    }
}

struct Reference {
    rules: Rules,
    setup: Setup,
    row: &'static Row,
    pieces: BTreeMap<Square, Piece>,
}

impl Reference {
    fn new(position: &Position) -> Self {
        let (rules, setup) = (position.rules(), Setup::from(position));
        Self { rules, row: rules.row(), pieces: setup.pieces.iter().copied().collect(), setup }
    }

    fn turns(&self) -> Vec<Turn> {
        if self.row.goal == Goal::FirstKing && self.pieces.keys().any(|at| self.is_king(at)) {
            return vec![];
        }
        let own = self.pieces.iter().filter(|(_, piece)| piece.color == self.setup.turn);
        let start = |(&from, &Piece { role, .. })| Turn {
            from,
            landings: vec![],
            taken: vec![],
            role,
            last_way: (0, 0),
        };
        let starts: Vec<_> = own.map(start).collect();
        let mut turns: Vec<_> = starts.iter().flat_map(|start| self.captures(start)).collect();
        for &criterion in self.row.movement.priority.criteria() {
            let best = turns.iter().map(|turn| self.merit(turn, criterion)).max();
            turns.retain(|turn| Some(self.merit(turn, criterion)) == best);
        }
        // Capturing is compulsory.
        if turns.is_empty() {
            turns = starts.iter().flat_map(|start| self.steps(start)).collect();
        }
        for turn in turns.iter_mut().filter(|turn| self.is_last_row(turn.at())) {
            turn.role = Role::King;
        }
        turns
    }

    fn merit(&self, turn: &Turn, criterion: Criterion) -> Vec<isize> {
        let kings = turn.taken.iter().filter(|at| self.is_king(at)).count() as isize;
        let men = turn.taken.len() as isize - kings;
        match criterion {
            Criterion::MostPieces => vec![men + kings],
            // Two men are worth a little more than a king.
            Criterion::GreatestValue => vec![men + 2 * kings, men],
            Criterion::ByKing => vec![self.is_king(&turn.from).into()],
            Criterion::MostKings => vec![kings],
            Criterion::KingsEarliest => {
                let is_king = |index| turn.taken.get(index).is_some_and(|at| self.is_king(at));
                (0..32).map(|index| is_king(index).into()).collect()
            }
            unknown => panic!("the reference does not know {unknown:?}"),
        }
    }

    fn step_ways(&self) -> [Way; 4] {
        if self.row.board.is_full() { STRAIGHT } else { DIAGONAL }
    }

    fn steps(&self, start: &Turn) -> Vec<Turn> {
        let may_go = |&way: &Way| start.role == Role::King || !self.is_backwards(way);
        let ways = self.step_ways().into_iter().filter(may_go);
        let targets = ways.flat_map(|way| self.reach(start, start.from, way));
        targets.map(|to| Turn { landings: vec![to], ..start.clone() }).collect()
    }

    /// Every way to take at least one more piece and finish the capture.
    fn captures(&self, so_far: &Turn) -> Vec<Turn> {
        let (movement, mut finished) = (self.row.movement, Vec::new());
        let more_ways = DARK_TO_DARK.into_iter().filter(|_| movement.captures_eight_ways);
        for way in self.step_ways().into_iter().chain(more_ways) {
            let Some(victim) = self.victim(so_far, way) else { continue };
            let mut landings = self.reach(so_far, victim, way);
            if movement.kings == Kings::FlyAndHalt {
                landings.truncate(1);
            }
            let mut jumps: Vec<_> =
                landings.iter().map(|&to| self.jump(so_far, way, victim, to)).collect();
            // The piece must land where it can go on, if there is such a square.
            let longer: Vec<_> = jumps.iter().flat_map(|jump| self.captures(jump)).collect();
            if movement.kings == Kings::FlyAndHaltBehindKing && self.is_king(&victim) {
                jumps.truncate(1);
            }
            finished.extend(if longer.is_empty() { jumps } else { longer });
        }
        finished
    }

    /// The piece that may be jumped this way, if there is room behind it.
    fn victim(&self, so_far: &Turn, way: Way) -> Option<Square> {
        let (movement, is_man) = (self.row.movement, so_far.role == Role::Man);
        let turns_back = way == (-so_far.last_way.0, -so_far.last_way.1);
        if is_man && !movement.men_capture_backwards && self.is_backwards(way)
            || turns_back && movement.lifting == Lifting::AtOnceWithoutTurningBack
        {
            return None;
        }
        let run_up = if self.flies(so_far) { self.reach(so_far, so_far.at(), way) } else { vec![] };
        let victim = self.next(run_up.last().copied().unwrap_or(so_far.at()), way)?;
        let is_enemy = self.pieces.get(&victim)?.color != self.setup.turn;
        let is_spared = is_man && self.is_king(&victim) && !movement.men_capture_kings;
        (is_enemy && !is_spared && !so_far.taken.contains(&victim)).then_some(victim)
    }

    fn jump(&self, so_far: &Turn, way: Way, victim: Square, landing: Square) -> Turn {
        let mut turn = Turn { last_way: way, ..so_far.clone() };
        turn.taken.push(victim);
        turn.landings.push(landing);
        if self.row.movement.crowns_in_passing && self.is_last_row(landing) {
            turn.role = Role::King;
        }
        turn
    }

    /// The free squares after `square` that the piece can reach. Its origin is free.
    fn reach(&self, turn: &Turn, square: Square, way: Way) -> Vec<Square> {
        let is_lifted =
            |at: &Square| self.row.movement.lifting != Lifting::AtEnd && turn.taken.contains(at);
        std::iter::successors(self.next(square, way), |&square| self.next(square, way))
            .take_while(|at| *at == turn.from || !self.pieces.contains_key(at) || is_lifted(at))
            .take(if self.flies(turn) { usize::MAX } else { 1 })
            .collect()
    }

    fn next(&self, square: Square, (files, ranks): Way) -> Option<Square> {
        let file = square.file().checked_add_signed(files)?;
        Square::from_coords(square.board(), file, square.rank().checked_add_signed(ranks)?)
    }

    fn is_king(&self, square: &Square) -> bool {
        self.pieces[square].role == Role::King
    }

    fn flies(&self, turn: &Turn) -> bool {
        turn.role == Role::King && self.row.movement.kings != Kings::Step
    }

    fn is_backwards(&self, (_, ranks): Way) -> bool {
        if self.setup.turn == Color::White { ranks < 0 } else { ranks > 0 }
    }

    fn is_last_row(&self, square: Square) -> bool {
        square.rank()
            == if self.setup.turn == Color::White { square.board().height() - 1 } else { 0 }
    }

    fn after(&self, turn: &Turn) -> Position {
        let mut pieces = self.pieces.clone();
        pieces.retain(|square, _| *square != turn.from && !turn.taken.contains(square));
        pieces.insert(turn.at(), Piece { color: self.setup.turn, role: turn.role });
        let mut setup = Setup::empty();
        (setup.turn, setup.pieces) = (!self.setup.turn, pieces.into_iter().collect());
        setup.validate_waiving(self.rules, |_| true).unwrap()
    }
}

/// Checks the moves, the positions after them and their routes.
pub fn agrees_with_reference(position: &Position) {
    let reference = Reference::new(position);
    let mut routes: HashMap<Move, HashSet<_>> = HashMap::new();
    for turn in reference.turns() {
        let mut played = *position;
        played.play_unchecked(turn.to_move());
        assert_eq!(played, reference.after(&turn), "{position:?} {turn:?}");
        routes.entry(turn.to_move()).or_default().insert((turn.landings, turn.taken));
    }
    let moves: Vec<_> = routes.keys().copied().collect();
    let must_capture = moves.iter().any(|mv| mv.is_capture());
    has_exactly(position, &moves);
    assert_eq!(position.must_capture(), must_capture, "{position:?}");
    for (&mv, expected) in &routes {
        let found = position.routes(mv, usize::MAX).into_iter();
        let found = found.map(|route| (route.landings().collect(), route.captured().collect()));
        assert_eq!(found.collect::<HashSet<_>>(), *expected, "{position:?} {mv}");
    }
}

fn has_exactly(position: &Position, moves: &[Move]) {
    same_moves(position, moves).unwrap();
    assert_eq!(position.count_moves(), moves.len(), "{position:?}");
    assert_eq!(position.has_moves(), !moves.is_empty(), "{position:?}");
    position.for_each_child(|mv, child| assert_eq!(position.after(mv).as_ref(), Ok(child)));
}

/// The position with few enough enemies for the reference, which tries every route.
pub fn within_reach(position: Position) -> Position {
    let (movement, enemy) = (position.rules().row().movement, !position.turn());
    let is_nimble = movement.captures_eight_ways || movement.lifting != Lifting::AtEnd;
    let (mut setup, mut enemies) = (Setup::from(&position), position.pieces(enemy).len());
    let (most, spacing) = (if is_nimble { 8 } else { 32 }, enemies.div_ceil(8));
    if enemies > most {
        setup.pieces.retain(|(_, piece)| {
            enemies -= u32::from(piece.color == enemy);
            piece.color != enemy || enemies % spacing == 0
        });
    }
    setup.validate_waiving(position.rules(), |_| true).unwrap()
}
