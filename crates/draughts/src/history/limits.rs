//! The counts below which none of a variant's rules draws.

use super::{Draw, Tally};
use crate::rules::ROWS;

/// The fewest plies of each count with which some rule can draw.
#[derive(Clone, Copy)]
pub struct Limits {
    king_moves: u32,
    unchanged_material: u32,
    /// Of any ending.
    ending: u32,
}

impl Limits {
    /// By [`Form`](crate::dispatch::Form), for those that serve one variant alone.
    pub const CLASSIC: [Self; 5] =
        [Self::of(0), Self::of(1), Self::of(2), Self::of(3), Self::of(4)];

    const fn of(place: usize) -> Self {
        use Draw::*;
        let mut limits =
            Self { king_moves: u32::MAX, unchanged_material: u32::MAX, ending: u32::MAX };
        let mut draws = ROWS[place].draws;
        while let [draw, rest @ ..] = draws {
            draws = rest;
            let (limit, moves) = match *draw {
                Threefold | Fourfold => continue,
                KingMoves(moves) => (&mut limits.king_moves, moves),
                KingsAgainstKing { moves, .. } | UnchangedMaterial { moves, .. } => {
                    (&mut limits.unchanged_material, moves)
                }
                OnePieceEach => (&mut limits.unchanged_material, 0),
                SmallEnding(moves)
                | SmallEndingOrTwoEach(moves)
                | LongDiagonal(moves)
                | LongDiagonalAlone(moves)
                | ThreeAgainstKing(moves)
                | ThreeKingsOnLongDiagonal(moves) => (&mut limits.ending, moves),
            };
            if 2 * (moves as u32) < *limit {
                *limit = 2 * moves as u32;
            }
        }
        limits
    }

    /// Whether some rule may draw.
    #[inline(always)]
    pub fn are_reached(self, tally: &Tally, repetitions: usize) -> bool {
        let has_lasted = |plies: Option<u32>| plies.is_some_and(|plies| plies >= self.ending);
        repetitions >= 3
            || tally.king_moves >= self.king_moves
            || tally.unchanged_material >= self.unchanged_material
            || has_lasted(tally.lone_king)
            || has_lasted(tally.long_diagonal)
            || has_lasted(tally.small_ending)
    }
}

#[cfg(test)]
mod tests {
    use game_core::{DrawPolicy, Named, Position as _, Rng, Settings};

    use crate::{Game, Position, Rules};

    #[test]
    fn no_rule_draws_below_the_limits() {
        let mut rng = Rng::new(1);
        let settings = Settings::default().with_draws(DrawPolicy::None).with_ply_limit(300);
        for &rules in Rules::ALL[..5].iter().cycle().take(1000) {
            let mut game = Game::with_settings(Position::initial(rules), settings);
            while let Some(&mv) = rng.pick(&game.legal_moves()) {
                game.play_unchecked(mv);
                let (now, tally, repetitions) = (game.position(), game.tally(), game.repetitions());
                let is_claimed = rules.row().draws_are_claimed;
                let expected = now.draws(tally, repetitions, is_claimed).next();
                assert_eq!(now.first_draw(tally, repetitions, is_claimed), expected, "{now:?}");
            }
        }
    }
}
