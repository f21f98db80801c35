//! Endings, the draw, and the bans that depend on earlier moves.

use boardgeom::Set64;
use game_core::{History, Past};

use crate::board::leaps;
use crate::{Move, Point, Position, Refusal, Rules, Side};

/// How many turns in a row one villager may follow one jackal.
pub(crate) const TURNS_ALLOWED_TO_FOLLOW: u32 = 3;

game_core::names! {
    /// Why a game ends.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Reason, "reason" in "chaigou.ending" {
        /// The jackals have no move, and lose.
        JackalsTrapped => "jackals-trapped": "the jackals are trapped", "豺狗被围死";
        /// The villagers have no move, and lose.
        VillagersTrapped => "villagers-trapped": "the villagers are trapped", "村民被围死";
        /// Every villager has been captured.
        NoVillagers => "no-villagers": "no villager is left", "村民被吃光";
        /// The side to move has banned moves only, and loses.
        #[doc(alias = "死棋")]
        AllMovesBanned => "all-moves-banned": "every move is banned", "只剩禁着";
        /// A position stands for the third time, which draws.
        #[doc(alias = "活棋")]
        Repetition => "threefold-repetition": "threefold repetition", "三次重复";
    }
}

/// Who has been following or chasing whom. [`Game::tally`](game_core::Game::tally) gives it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The jackals' latest move.
    jackals_move: Option<Move>,
    /// Where the villagers that it chased stand now.
    chased: Set64,
    /// The following that the villagers' latest move carried on.
    following: Option<Following>,
    /// Only a move from the first set to the second can follow, or chase again.
    suspects: [Set64; 2],
}

/// Where a villager and the jackal that it follows stood after the villager's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Following {
    villager: Point,
    jackal: Point,
    turns: u32,
}

impl Tally {
    /// If a villager's move now [follows](Move::follows), the jackal's point and the number of
    /// turns in a row on which that villager has followed it, this one included.
    #[inline]
    pub fn followed_by(&self, mv: Move) -> Option<(Point, u32)> {
        let jackals_move = self.jackals_move.filter(|&before| mv.follows(before))?;
        let same_pair = self
            .following
            .filter(|pair| (pair.villager, pair.jackal) == (mv.from(), jackals_move.from()));
        Some((jackals_move.to(), same_pair.map_or(1, |pair| pair.turns.saturating_add(1))))
    }

    /// Whether the villagers' latest move followed.
    #[cfg(feature = "tablebase")]
    pub(crate) fn is_following(&self) -> bool {
        self.following.is_some()
    }

    /// A villager that a jackal's move chases, and that the same jackal chased on its last turn.
    #[inline]
    fn chased_again(&self, position: &Position, mv: Move) -> Option<Point> {
        self.jackals_move.filter(|before| before.to() == mv.from())?;
        position.board.points(position.chased_by(mv) & self.chased).next()
    }
}

impl History for Position {
    type Tally = Tally;

    const TAKE_BACKS: u32 = 1;
    const ALL_MOVES_BANNED: Option<Reason> = Some(Reason::AllMovesBanned);

    #[inline]
    fn has_bans(&self) -> bool {
        self.rules == Rules::Revised
    }

    #[inline]
    fn next_tally(&self, tally: &Tally, mv: Move, _after: &Self) -> Tally {
        if self.turn == Side::Jackals {
            let suspects = [mv.from().neighbours(), mv.to().neighbours()];
            return Tally {
                jackals_move: Some(mv),
                chased: self.chased_by(mv),
                suspects,
                ..*tally
            };
        }
        let (from, to) = (mv.from().index(), mv.to().index());
        let chased = tally.chased;
        let chased = if chased.contains(from) { chased.without(from).with(to) } else { chased };
        let chaser = tally.jackals_move.map_or(Set64::EMPTY, |before| before.to().to_set());
        Tally {
            chased,
            suspects: [chaser, leaps(chased, Set64::FULL)],
            following: tally.followed_by(mv).map(|(jackal, turns)| Following {
                villager: mv.to(),
                jackal,
                turns,
            }),
            ..*tally
        }
    }

    #[inline]
    fn automatic_draw_in(game: &impl Past<Self>) -> Option<Reason> {
        (game.repetitions() >= 3).then_some(Reason::Repetition)
    }

    #[inline(always)]
    fn ban_in(game: &impl Past<Self>, mv: Move) -> Option<Refusal> {
        let [origins, targets] = game.tally().suspects;
        let is_suspect = origins.contains(mv.from().index()) & targets.contains(mv.to().index());
        if is_suspect { Self::ban_on_suspect(game, mv) } else { None }
    }
}

impl Position {
    #[inline(never)]
    fn ban_on_suspect(game: &impl Past<Self>, mv: Move) -> Option<Refusal> {
        let (position, tally) = (game.position(), game.tally());
        let repeats = || game.occurrences(&position.moved(mv)) >= 2;
        match (position.rules, position.turn) {
            (Rules::Classic, _) => None,
            (Rules::Revised, Side::Jackals) => {
                let villager = tally.chased_again(position, mv)?;
                repeats().then_some(Refusal::ChasingRepeats { jackal: mv.from(), villager })
            }
            (Rules::Revised, Side::Villagers) => {
                let (villager, (jackal, turns)) = (mv.from(), tally.followed_by(mv)?);
                if turns > TURNS_ALLOWED_TO_FOLLOW {
                    Some(Refusal::Following { villager, jackal })
                } else {
                    repeats().then_some(Refusal::FollowingRepeats { villager, jackal })
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use game_core::{Position as _, Rng};

    use super::*;
    use crate::Game;

    #[test]
    fn only_suspects_are_banned() {
        let (mut rng, mut bans) = (Rng::new(1), 0);
        for _ in 0..600 {
            let mut game = Game::new(Position::initial(Rules::Revised));
            while let Some(&mv) = rng.pick(&game.legal_moves()) {
                // Taking a move back leads to the repetitions that most bans need.
                let back = game.moves().iter().nth_back(1).map(|it| Move::new(it.to(), it.from()));
                let back = back.filter(|&it| rng.below(2) == 0 && game.check_move(it).is_ok());
                game.play_unchecked(back.unwrap_or(mv));
                for mv in game.position().legal_moves() {
                    let ban = Position::ban_on_suspect(&game, mv);
                    assert_eq!(Position::ban_in(&game, mv), ban, "{:?} {mv}", game.moves());
                    bans += usize::from(ban.is_some());
                }
            }
        }
        assert!(bans > 20, "only {bans} bans came up");
    }
}
