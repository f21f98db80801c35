//! The rules as they are written, with no thought for speed.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};
use std::rc::Rc;

use expr_solver::{Solver, Value};
use game_core::conformance::same_moves;
use game_core::{Named, Position as _};
use shuqi::{Direction, Move, Piece, Point, Position, Rules, Setup, Side};

/// A jump along a line, over pieces and gaps, to the empty point directly behind a piece.
struct Segment {
    to: Point,
    jumped: BTreeSet<Piece>,
    is_adjacent: bool,
}

fn segments(board: &Setup, from: Point) -> Vec<Segment> {
    let mut found = Vec::new();
    for &direction in Direction::ALL {
        let (mut at, mut distance, mut jumped) = (from, 0, BTreeSet::new());
        while let Some(next) = at.neighbour(Side::Red, direction) {
            distance += 1;
            match (board.get(at), board.get(next)) {
                (_, Some(piece)) => drop(jumped.insert(piece)),
                (Some(_), None) => found.push(Segment {
                    to: next,
                    jumped: jumped.clone(),
                    is_adjacent: distance == 2,
                }),
                (None, None) => {}
            }
            at = next;
        }
    }
    found
}

type Values = Rc<HashSet<Value>>;

/// Every result of an expression that uses each jumped digit once.
fn values(rules: Rules, jumped: &BTreeSet<Piece>) -> Values {
    thread_local!(static KNOWN: RefCell<HashMap<(Rules, Vec<u64>), Values>> = RefCell::default());
    let mut digits: Vec<u64> = jumped.iter().map(|piece| piece.digit.into()).collect();
    digits.sort();
    let solve = |(_, digits): &(Rules, Vec<u64>)| {
        Rc::new(Solver::new(digits, rules.level()).unwrap().values().unwrap().into_iter().collect())
    };
    KNOWN.with_borrow_mut(|known| known.entry((rules, digits)).or_insert_with_key(solve).clone())
}

/// What the rules ask of a route so far.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Route {
    end: Point,
    first_jumped: BTreeSet<Piece>,
    has_a_segment_of_several: bool,
    has_two_different_segments: bool,
}

/// Each with the fewest legs that reach it.
fn destinations(rules: Rules, board: &Setup, from: Point, mover: Piece) -> BTreeMap<Point, usize> {
    let mut board = board.clone();
    board.set(from, None);
    let steps = Direction::ALL.iter().filter_map(|&direction| from.neighbour(Side::Red, direction));
    let mut ends: BTreeMap<_, _> =
        steps.filter(|&to| board.get(to).is_none()).map(|to| (to, 1)).collect();

    let mut routes = VecDeque::new();
    for Segment { to, jumped, is_adjacent } in segments(&board, from) {
        let values = values(rules, &jumped);
        let is_span = jumped.len() > 1 && values.contains(&u64::from(mover.digit).into());
        ends.extend((is_adjacent || is_span).then_some((to, 1)));
        let has_a_segment_of_several = jumped.len() > 1;
        let route = Route {
            end: to,
            first_jumped: jumped,
            has_a_segment_of_several,
            has_two_different_segments: false,
        };
        routes.push_back((route, (*values).clone(), 1));
    }

    let mut tried: HashMap<Route, HashSet<Value>> = HashMap::new();
    while let Some((route, mut common, legs)) = routes.pop_front() {
        let tried = tried.entry(route.clone()).or_default();
        common.retain(|&value| tried.insert(value));
        if common.is_empty() {
            continue;
        }
        if route.has_a_segment_of_several && route.has_two_different_segments {
            ends.entry(route.end).or_insert(legs);
        }
        for Segment { to, jumped, .. } in segments(&board, route.end) {
            let longer = Route {
                end: to,
                first_jumped: route.first_jumped.clone(),
                has_a_segment_of_several: route.has_a_segment_of_several || jumped.len() > 1,
                has_two_different_segments: route.has_two_different_segments
                    || jumped != route.first_jumped,
            };
            let common = common.intersection(&values(rules, &jumped)).copied().collect();
            routes.push_back((longer, common, legs + 1));
        }
    }
    ends.remove(&from);
    ends
}

/// Every step and jump of the side to move, before the duty to yield.
pub fn fewest_legs(position: &Position) -> Vec<(Move, usize)> {
    let board = Setup::from(position);
    let of_piece = |(from, piece)| {
        let ends = destinations(position.rules(), &board, from, piece).into_iter();
        ends.map(move |(to, legs)| (Move::new(from, to), legs))
    };
    board
        .occupied_points()
        .filter(|(_, piece)| piece.side == position.turn())
        .flat_map(of_piece)
        .collect()
}

fn legal_moves(position: &Position) -> Vec<Move> {
    let (board, side) = (Setup::from(position), position.turn());
    if board.stopped {
        return Vec::new();
    }
    let count = |board: &Setup, owner: Side, camp: Side| {
        board
            .occupied_points()
            .filter(|(point, piece)| piece.side == owner && point.camp() == Some(camp))
            .count()
    };
    let mut piece_moves = Vec::new();
    for (from, piece) in board.occupied_points().filter(|(_, piece)| piece.side == side) {
        for to in destinations(position.rules(), &board, from, piece).into_keys() {
            let mut after = board.clone();
            after.set(from, None);
            after.set(to, Some(piece));
            piece_moves.push((from, to, after));
        }
    }

    let intruders = count(&board, !side, side);
    let yields =
        |after: &Setup| count(after, side, side) == 0 || count(after, side, side) + intruders < 10;
    if intruders >= 5 && piece_moves.iter().any(|(_, _, after)| yields(after)) {
        piece_moves.retain(|(_, _, after)| yields(after));
    }

    let mut moves = Vec::new();
    moves.extend(piece_moves.is_empty().then_some(Move::Pass));
    moves.extend((count(&board, side, !side) == 10).then_some(Move::Stop));
    for (from, to, after) in piece_moves {
        moves.push(Move::Piece { from, to, stop: false });
        moves.extend((count(&after, side, !side) == 10).then_some(Move::Piece {
            from,
            to,
            stop: true,
        }));
    }
    moves
}

/// Listing every value of a long segment is too slow for a test.
pub fn is_within_reach(position: &Position, spare: usize) -> bool {
    let longest = match position.rules() {
        Rules::Grade1 => 9,
        Rules::Standard => 5,
        _ => 4,
    };
    let board = Setup::from(position);
    Point::all()
        .filter(|&point| board.get(point).is_none())
        .flat_map(|point| segments(&board, point))
        .all(|segment| segment.jumped.len() <= longest + spare)
}

pub fn agrees(position: &Position, spare: usize) {
    if is_within_reach(position, spare) {
        same_moves(position, &legal_moves(position)).unwrap();
    }
}
