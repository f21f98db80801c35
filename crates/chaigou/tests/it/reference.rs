//! The rules once more, slowly and plainly, and the proof that the generator agrees.

use std::collections::BTreeMap;

use chaigou::{BoardSize, Move, Point, Position, Rules, Side, prelude::*};
use game_core::conformance::same_moves;

type Place = (i8, i8);

const DIRECTIONS: [Place; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

#[derive(Clone, Debug, PartialEq)]
struct Reference {
    rules: Rules,
    turn: Side,
    /// Every point of the board, with what stands on it.
    points: BTreeMap<Place, Option<Side>>,
}

impl Reference {
    fn of(position: &Position) -> Self {
        let entry = |at: Point| ((at.file() as i8, at.rank() as i8), position.piece_at(at));
        let points = position.geometry().points(position.geometry().all()).map(entry).collect();
        Self { rules: position.rules(), turn: position.turn(), points }
    }

    fn pieces(&self, side: Side) -> Vec<Place> {
        self.points.keys().copied().filter(|place| self.points[place] == Some(side)).collect()
    }

    /// Either side steps one piece to an empty point up, down, left or right.
    fn steps(&self) -> Vec<(Place, Place)> {
        let mut steps = Vec::new();
        for (x, y) in self.pieces(self.turn) {
            for (across, up) in DIRECTIONS {
                if self.points.get(&(x + across, y + up)) == Some(&None) {
                    steps.push(((x, y), (x + across, y + up)));
                }
            }
        }
        steps
    }

    /// A jackal faces a villager in line with it, over exactly one empty point.
    fn facings(&self) -> Vec<(Place, Place)> {
        let mut facings = Vec::new();
        for (x, y) in self.pieces(Side::Jackals) {
            for (across, up) in DIRECTIONS {
                let (over, far) = ((x + across, y + up), (x + 2 * across, y + 2 * up));
                if self.points.get(&over) == Some(&None)
                    && self.points.get(&far) == Some(&Some(Side::Villagers))
                {
                    facings.push(((x, y), far));
                }
            }
        }
        facings
    }

    fn moves(&self) -> Vec<(Place, Place)> {
        let villagers = self.pieces(Side::Villagers).len();
        let is_last_shielded = self.rules == Rules::Revised && villagers == 1;
        let mut moves = self.steps();
        match self.turn {
            _ if villagers == 0 => moves.clear(),
            // A jackal may capture a villager that it faces, unless that is the last.
            Side::Jackals if !is_last_shielded => moves.extend(self.facings()),
            // The last villager may not step so that a jackal faces it.
            Side::Villagers if is_last_shielded => {
                moves.retain(|&mv| self.after(mv).facings().is_empty());
            }
            _ => {}
        }
        moves
    }

    fn after(&self, (from, to): (Place, Place)) -> Self {
        let mut next = Self { turn: !self.turn, ..self.clone() };
        next.points.extend([(from, None), (to, Some(self.turn))]);
        next
    }
}

fn to_move((from, to): (Place, Place)) -> Move {
    let point = |(x, y): Place| Point::from_coords(x as u8, y as u8).unwrap();
    Move::new(point(from), point(to))
}

pub fn agrees_with_reference(position: &Position) {
    let reference = Reference::of(position);
    let expected: Vec<_> = reference.moves().into_iter().map(to_move).collect();
    same_moves(position, &expected).unwrap();
    assert_eq!(position.count_moves(), expected.len(), "{position:?}");
    let replies = reference.moves().into_iter().map(|mv| reference.after(mv).moves().len() as u64);
    assert_eq!(position.count_replies(), replies.sum::<u64>(), "{position:?}");
    position.for_each_child(|mv, child| {
        let index = expected.iter().position(|&known| known == mv).unwrap();
        assert_eq!(
            Reference::of(child),
            reference.after(reference.moves()[index]),
            "{position:?} {mv}"
        );
        assert_eq!(position.after(mv), Ok(*child));
    });

    let points = || BoardSize::Six.points(BoardSize::Six.all());
    for mv in points().flat_map(|from| points().map(move |to| Move::new(from, to))) {
        assert_eq!(position.is_legal(mv), expected.contains(&mv), "{position:?} {mv}");
    }
    let mut facings: Vec<_> = reference.facings().into_iter().map(to_move).collect();
    facings.sort();
    assert!(position.facings().map(|(from, to)| Move::new(from, to)).eq(facings), "{position:?}");
}
