//! The rules of movement, written plainly, and the fast generator held to them.

use std::collections::{BTreeMap, HashMap, HashSet};

use draughts::{Color, Move, Piece, Position, Role, Rules, Setup, Square, prelude::*};
use game_core::conformance::same_moves;

const DIAGONALS: [(i8, i8); 4] = [(1, 1), (-1, 1), (-1, -1), (1, -1)];

/// A whole turn: where the piece lands, what it takes, and what it is at the end.
#[derive(Clone, Debug)]
struct Turn {
    from: Square,
    landings: Vec<Square>,
    taken: Vec<Square>,
    role: Role,
}

impl Turn {
    fn at(&self) -> Square {
        self.landings.last().copied().unwrap_or(self.from)
    }

    fn to_move(&self) -> Move {
        Move::new(self.from, self.at(), self.taken.iter().copied()).unwrap()
    }
}

struct Twin {
    rules: Rules,
    side: Color,
    pieces: BTreeMap<Square, Piece>,
}

impl Twin {
    fn new(position: &Position) -> Self {
        let setup = Setup::from(position);
        Self { rules: setup.rules, side: setup.turn, pieces: setup.pieces.into_iter().collect() }
    }

    fn turns(&self) -> Vec<Turn> {
        let own = self.pieces.iter().filter(|(_, piece)| piece.color == self.side);
        let starts: Vec<_> = own
            .map(|(&from, piece)| Turn { from, landings: vec![], taken: vec![], role: piece.role })
            .collect();
        let mut turns: Vec<_> = starts.iter().flat_map(|start| self.captures(start)).collect();
        if matches!(self.rules, Rules::International | Rules::Brazilian | Rules::BrazilianCbd) {
            let most = turns.iter().map(|turn| turn.taken.len()).max();
            turns.retain(|turn| Some(turn.taken.len()) == most);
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

    fn steps(&self, start: &Turn) -> Vec<Turn> {
        let directions =
            DIAGONALS.into_iter().filter(|&way| start.role == Role::King || self.is_forward(way));
        let targets = directions.flat_map(|way| self.reach(start, start.from, way));
        targets.map(|to| Turn { landings: vec![to], ..start.clone() }).collect()
    }

    /// Every way to take at least one more piece and finish the capture.
    fn captures(&self, so_far: &Turn) -> Vec<Turn> {
        let mut finished = Vec::new();
        for way in DIAGONALS {
            if so_far.role == Role::Man && self.rules == Rules::English && !self.is_forward(way) {
                continue;
            }
            let run_up =
                if self.flies(so_far) { self.reach(so_far, so_far.at(), way) } else { vec![] };
            let Some(victim) = self.next(run_up.last().copied().unwrap_or(so_far.at()), way) else {
                continue;
            };
            let is_enemy = self.pieces.get(&victim).is_some_and(|piece| piece.color != self.side);
            if !is_enemy || so_far.taken.contains(&victim) {
                continue;
            }
            let landings = self.reach(so_far, victim, way);
            let jumps: Vec<_> = landings.iter().map(|&to| self.jump(so_far, victim, to)).collect();
            // The piece must land where it can go on, if there is such a square.
            let longer: Vec<_> = jumps.iter().flat_map(|jump| self.captures(jump)).collect();
            finished.extend(if longer.is_empty() { jumps } else { longer });
        }
        finished
    }

    fn jump(&self, so_far: &Turn, victim: Square, landing: Square) -> Turn {
        let mut turn = so_far.clone();
        turn.taken.push(victim);
        turn.landings.push(landing);
        if self.rules == Rules::Russian && self.is_last_row(landing) {
            turn.role = Role::King;
        }
        turn
    }

    /// The free squares after `square` that the piece can reach. Its origin is free, and the pieces
    /// that it has taken are still in the way.
    fn reach(&self, turn: &Turn, square: Square, way: (i8, i8)) -> Vec<Square> {
        std::iter::successors(self.next(square, way), |&square| self.next(square, way))
            .take_while(|square| *square == turn.from || !self.pieces.contains_key(square))
            .take(if self.flies(turn) { usize::MAX } else { 1 })
            .collect()
    }

    fn next(&self, square: Square, (files, ranks): (i8, i8)) -> Option<Square> {
        let file = square.file().checked_add_signed(files)?;
        Square::from_coords(square.board(), file, square.rank().checked_add_signed(ranks)?)
    }

    fn flies(&self, turn: &Turn) -> bool {
        turn.role == Role::King && self.rules != Rules::English
    }

    fn is_forward(&self, (_, ranks): (i8, i8)) -> bool {
        (ranks > 0) == (self.side == Color::White)
    }

    fn is_last_row(&self, square: Square) -> bool {
        square.rank() == if self.side == Color::White { square.board().width() - 1 } else { 0 }
    }

    fn after(&self, turn: &Turn) -> Position {
        let mut pieces = self.pieces.clone();
        pieces.retain(|square, _| *square != turn.from && !turn.taken.contains(square));
        pieces.insert(turn.at(), Piece { color: self.side, role: turn.role });
        let mut setup = Setup::empty(self.rules);
        (setup.turn, setup.pieces) = (!self.side, pieces.into_iter().collect());
        setup.validate_waiving(|_| true).unwrap()
    }
}

pub fn agrees_with_twin(position: &Position) {
    let twin = Twin::new(position);
    let mut routes: HashMap<Move, HashSet<_>> = HashMap::new();
    for turn in twin.turns() {
        let mut played = *position;
        played.play_unchecked(turn.to_move());
        assert_eq!(played, twin.after(&turn), "{position:?} {turn:?}");
        routes.entry(turn.to_move()).or_default().insert((turn.landings, turn.taken));
    }
    same_moves(position, &routes.keys().copied().collect::<Vec<_>>()).unwrap();
    assert_eq!(position.count_moves(), routes.len(), "{position:?}");
    assert_eq!(position.has_moves(), !routes.is_empty(), "{position:?}");
    assert_eq!(position.must_capture(), routes.keys().any(|mv| mv.is_capture()), "{position:?}");
    position.for_each_child(|mv, child| {
        assert_eq!(position.after(mv).as_ref(), Ok(child));
        let found = position.routes(mv).into_iter();
        let found = found.map(|route| (route.landings().collect(), route.captured().collect()));
        assert_eq!(found.collect::<HashSet<_>>(), routes[&mv], "{position:?} {mv}");
    });
}
