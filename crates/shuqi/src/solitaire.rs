//! Short solitaires, by beam search.
//!
//! A position is judged by how far its pieces are from home, less a share of what each could gain
//! with one move: that is what makes a ladder worth building. The beam holds one position for each
//! set of occupied points, or it would fill with the same ladder in every order of digits.

use alloc::{vec, vec::Vec};

use game_core::{Position as _, hash_words};
use hashbrown::HashSet;

use crate::movegen::Turns;
use crate::{Digit, Move, Point, Position, Rules, Side};

/// The cost of each step between a piece and the far camp.
const STEP: i32 = 100;
/// The cost of a piece that is not on its own number.
const ASTRAY: i32 = 10 * STEP;
/// A random cost up to this keeps the beam varied.
const NOISE: u64 = 3 * STEP as u64;
/// The share of a piece's best move that counts as made, in hundredths.
const BEST_GAIN_SHARE: i32 = 30;

/// For each place in the beam, so many positions have their moves generated.
const LOOKS: usize = 5;
const NARROWEST: usize = 1 << 5;
/// This bounds the memory, at about 200 MB.
const WIDEST: usize = 1 << 17;
/// A beam that has not arrived by now is going round in circles.
const LONGEST: usize = 60;

/// A search for the fewest moves that take Red's ten pieces, alone, to their own numbers.
///
/// Each [`improve`](Self::improve) runs one beam, twice as wide as the last. No line is proved to
/// be the shortest.
///
/// ```
/// use shuqi::{Rules, Solitaire};
///
/// let mut search = Solitaire::new(Rules::Standard, 0);
/// while search.best().is_none_or(|line| line.len() > 26) {
///     search.improve(|| false);
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Solitaire {
    start: Position,
    /// By digit and point.
    costs: [[i32; Point::COUNT]; 10],
    seed: u64,
    width: usize,
    best: Option<Vec<Move>>,
}

/// A move from a position of the beam.
#[derive(Clone, Copy)]
struct Candidate {
    cost: i32,
    parent: u32,
    mv: Move,
}

impl Candidate {
    fn position(self, beam: &[Position]) -> Position {
        beam[self.parent as usize].after_unchecked(self.mv)
    }
}

impl Solitaire {
    /// A search that has not begun. The same seed finds the same lines.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self::towards(Position::solitaire(rules), |digit| digit, seed)
    }

    /// A search from any position of a solitaire to the [best score](Rules::best_score). At `grade1`
    /// that takes each piece to the opposite number. With an opponent on the board there is none.
    pub fn for_best_score(start: Position, seed: u64) -> Option<Self> {
        let number = |digit| start.rules.best_number(digit);
        (start.is_solitaire() && !start.stopped).then(|| Self::towards(start, number, seed))
    }

    fn towards(start: Position, number: impl Fn(Digit) -> Digit, seed: u64) -> Self {
        let camp = Side::Green.camp();
        let steps_to_camp =
            |point| camp.iter().filter_map(|to| Point::BOARD.distance(point, to)).min();
        let mut costs = [core::array::from_fn(|point| {
            ASTRAY + STEP * steps_to_camp(point as u8).unwrap_or(0) as i32
        }); 10];
        for digit in Digit::all() {
            costs[digit.index()][Point::in_camp(Side::Green, number(digit)).index()] = 0;
        }
        Self { start, costs, seed, width: NARROWEST, best: None }
    }

    /// The shortest line so far, from the start. It does not call stop.
    pub fn best(&self) -> Option<&[Move]> {
        self.best.as_deref()
    }

    /// Runs the next beam, and says whether it found a shorter line. `give_up` is asked often, and
    /// ends the run by returning `true`.
    pub fn improve(&mut self, mut give_up: impl FnMut() -> bool) -> bool {
        let line = self.run(&mut give_up);
        self.width = WIDEST.min(2 * self.width);
        self.seed = hash_words([self.seed, 1]);
        line.map(|line| self.best = Some(line)).is_some()
    }

    fn run(&self, give_up: &mut dyn FnMut() -> bool) -> Option<Vec<Move>> {
        let most_moves = self.best().map_or(Some(LONGEST), |best| best.len().checked_sub(1))?;
        if self.cost(&self.start) == 0 {
            return Some(Vec::new());
        }
        let (mut beam, mut history) = (vec![self.start], Vec::new());
        for moves_left in (0..most_moves).rev() {
            let mut chosen = self.candidates(&beam, moves_left, give_up)?;
            for (index, candidate) in chosen.iter_mut().enumerate() {
                (index % 256 != 0 || !give_up()).then_some(())?;
                let position = candidate.position(&beam);
                if self.cost(&position) == 0 {
                    return Some(retrace(*candidate, &history));
                }
                candidate.cost = self.cost(&position) + self.noise(&position)
                    - self.best_gain(&position, &Turns::of(&position));
            }
            chosen.sort_by_key(|candidate| candidate.cost);
            let mut shapes = HashSet::new();
            chosen.retain(|candidate| {
                shapes.len() < self.width && shapes.insert(candidate.position(&beam).all_points())
            });
            chosen.shrink_to_fit();
            beam = chosen.iter().map(|candidate| candidate.position(&beam)).collect();
            history.push(chosen);
        }
        None
    }

    /// The moves that look best before their positions are examined, one for each position.
    fn candidates(
        &self,
        beam: &[Position],
        moves_left: usize,
        give_up: &mut dyn FnMut() -> bool,
    ) -> Option<Vec<Candidate>> {
        let wanted = LOOKS * self.width;
        let (mut found, mut seen, mut bar) = (Vec::new(), HashSet::new(), i32::MAX);
        for (parent, position) in (0..).zip(beam) {
            (parent % 256 != 0 || !give_up()).then_some(())?;
            let turns = Turns::of(position);
            let base = self.cost(position) - self.best_gain(position, &turns) / 2;
            let astray = self.pieces(position).filter(|&(_, _, cost)| cost > 0).count();
            for (digit, from, before) in self.pieces(position) {
                for to in turns.of_piece(digit) {
                    let after = self.costs[digit.index()][usize::from(to)];
                    let still_astray = astray + usize::from(after > 0) - usize::from(before > 0);
                    let (cost, mv) = (base - before + after, Move::new(from, Point(to)));
                    if cost >= bar || still_astray > moves_left {
                        continue;
                    }
                    let candidate = Candidate { cost, parent, mv };
                    let next = candidate.position(beam);
                    let cost = cost + self.noise(&next);
                    if cost < bar && seen.insert(next.hash64()) {
                        found.push(Candidate { cost, ..candidate });
                    }
                }
            }
            if found.len() >= 2 * wanted {
                bar = found.select_nth_unstable_by_key(wanted, |candidate| candidate.cost).1.cost;
                found.truncate(wanted);
            }
        }
        found.sort_by_key(|candidate| candidate.cost);
        found.truncate(wanted);
        Some(found)
    }

    /// Each piece's digit, point and cost.
    fn pieces(&self, position: &Position) -> impl Iterator<Item = (Digit, Point, i32)> {
        Digit::all().zip(position.places[Side::Red as usize]).filter_map(|(digit, place)| {
            Some((digit, Point(place), *self.costs[digit.index()].get(usize::from(place))?))
        })
    }

    fn cost(&self, position: &Position) -> i32 {
        self.pieces(position).map(|(_, _, cost)| cost).sum()
    }

    fn best_gain(&self, position: &Position, turns: &Turns) -> i32 {
        let gain = |(digit, _, cost): (Digit, _, i32)| {
            let costs = &self.costs[digit.index()];
            cost - turns
                .of_piece(digit)
                .iter()
                .map(|to| costs[usize::from(to)])
                .fold(cost, i32::min)
        };
        self.pieces(position).map(gain).sum::<i32>() * BEST_GAIN_SHARE / 100
    }

    fn noise(&self, position: &Position) -> i32 {
        (hash_words([position.hash64(), self.seed]) % NOISE) as i32
    }
}

/// The moves that lead to a candidate, from the first.
fn retrace(mut last: Candidate, history: &[Vec<Candidate>]) -> Vec<Move> {
    let mut line = vec![last.mv];
    for chosen in history.iter().rev() {
        last = chosen[last.parent as usize];
        line.push(last.mv);
    }
    line.reverse();
    line
}
