//! Where a game was lost, and what was better.

mod annotate;
mod evaluation;
mod graph;

use qilu::{
    AnyGame, AnyTree, Computer, DrawPolicy, Message, Settings, game_core::names, record::NodeId,
    search::Limits,
};

pub use self::evaluation::Opinion;
use self::evaluation::{Evaluation, Judged, WON};
use crate::{Error, messages};

/// A side that stands no worse than this is still level, and one below that has as good as lost.
const LEVEL: i32 = -100;
const LOST: i32 = -600;

names! {
    /// How much a move gave away.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[non_exhaustive]
    pub enum Severity, "severity" in "club.severity" {
        /// `?!`
        Inaccuracy => "inaccuracy": "an inaccuracy", "缓着";
        /// `?`
        Mistake => "mistake": "a mistake", "错着";
        /// `??`
        Blunder => "blunder": "a blunder", "严重错着";
    }
}

impl Severity {
    fn of(loss: i32) -> Option<Self> {
        let steps = [(400, Self::Blunder), (250, Self::Mistake), (150, Self::Inaccuracy)];
        steps.into_iter().find(|&(least, _)| loss >= least).map(|(_, severity)| severity)
    }
}

/// A move that was clearly worse than another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// Its node, in the reviewed tree and in the [annotated](Review::annotated) one.
    pub node: NodeId,
    /// Who played it.
    pub side: &'static str,
    /// How much it gave away.
    pub severity: Severity,
    /// The better move and what may follow, in plain form.
    pub better: Vec<String>,
    /// The place of the position before it among the [prospects](Review::prospects).
    pub index: usize,
}

/// The computer's view of a game's main line, in any game. It is exact where the computer knows the ending.
///
/// It goes a position at a time, so that a caller can show progress or give up. Each question is
/// answered from the positions judged so far.
///
/// ```
/// use qilu::{Computer, records, search::Limits};
///
/// let pgn = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#";
/// let tree = records::read(pgn.as_bytes(), &Default::default())?.next().unwrap()?.to_tree()?;
/// let (mut review, mut computer) = (club::Review::new(tree)?, Computer::new(0));
/// while review.advance(&mut computer, Limits::depth(3))? {}
/// let lost = review.turning_point().unwrap();
/// assert_eq!(review.annotated().text(lost.node), "Nf6");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Review {
    tree: AnyTree,
    /// The root and the main line, as far as it is sound.
    nodes: Vec<NodeId>,
    /// The game at the node that was judged last.
    game: AnyGame,
    evaluations: Vec<Evaluation>,
    is_solitaire: bool,
}

impl Review {
    /// The most plies in a game.
    pub const MAX_PLIES: usize = 2000;
    /// The positions to search at each ply, for a review that is quick and the same everywhere.
    pub const USUAL_NODES: u64 = 100_000;

    /// A review that has not begun. It ends where the tree's record is [cut short](AnyTree::cut_short_at).
    pub fn new(mut tree: AnyTree) -> Result<Self, Error> {
        // The game is reviewed, and not analysis that was promoted over it.
        tree.promote_to_main(tree.last_played());
        let cut = tree.cut_short_at();
        let sound =
            tree.main_line().take_while(|&node| cut.is_none_or(|cut| tree.ply(node) <= cut));
        let nodes: Vec<_> = [NodeId::ROOT].into_iter().chain(sound).collect();
        match nodes.len() - 1 {
            0 => Err(Error::Request(messages::nothing_to_review())),
            plies if plies > Self::MAX_PLIES => {
                Err(Error::Request(messages::long_game(Self::MAX_PLIES)))
            }
            _ => {
                let game = tree.game(NodeId::ROOT);
                let is_solitaire = game.is_played_alone();
                Ok(Self { tree, nodes, game, evaluations: Vec::new(), is_solitaire })
            }
        }
    }

    /// Judges the next position, and says whether any is left. Only a damaged table fails.
    pub fn advance(&mut self, computer: &mut Computer, limits: Limits) -> Result<bool, Error> {
        self.judge_next(|game| Judged::by(computer, game, limits))
    }

    /// The same with another judge, such as an engine. It is not asked about a game that is over.
    pub fn advance_with<E: From<Error>>(
        &mut self,
        judge: impl FnOnce(&AnyGame) -> Result<Opinion, E>,
    ) -> Result<bool, E> {
        self.judge_next(|game| judge(game).map(Judged::from))
    }

    fn judge_next<E: From<Error>>(
        &mut self,
        judge: impl FnOnce(&AnyGame) -> Result<Judged, E>,
    ) -> Result<bool, E> {
        if let Some(&node) = self.nodes.get(self.evaluations.len()) {
            self.go_to(node)?;
            let game = &self.game;
            let judged = if game.outcome().is_some() { Ok(Judged::default()) } else { judge(game) };
            let evaluation = judged.and_then(|it| Ok(Evaluation::of(&self.tree, node, game, it)?));
            if evaluation.is_err() && self.tree.plain_move(node).is_some() {
                self.game.undo();
            }
            self.evaluations.push(evaluation?);
        }
        Ok(self.evaluations.len() < self.nodes.len())
    }

    /// Plays on to the next node, since asking the tree for each game would replay the line each time.
    fn go_to(&mut self, node: NodeId) -> Result<(), Error> {
        let without_draws = Settings::default().with_draws(DrawPolicy::None);
        match self.tree.plain_move(node) {
            Some(text) => {
                self.game.set_settings(without_draws);
                self.game.play(&text)?;
            }
            None => self.game = self.tree.game(node).restarted(without_draws),
        }
        self.game.set_settings(Settings::default());
        // Players may go on past a draw.
        if self.game.outcome().is_some() && self.tree.next(node).is_some() {
            self.game.set_settings(without_draws);
        }
        Ok(())
    }

    /// How many positions have been judged, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.evaluations.len(), self.nodes.len())
    }

    /// The first side's prospects at the start and after each ply, from -1,000 (lost) to 1,000 (won).
    /// In a solitaire they fall with each move that is wasted.
    pub fn prospects(&self) -> Vec<i32> {
        let scores = self.scores();
        let (Some(&top), Some(&bottom), true) = (scores.first(), scores.last(), self.is_solitaire)
        else {
            return scores;
        };
        scores
            .iter()
            .map(|value| WON - 2 * WON * (top - value) / (top - bottom).max(2 * WON))
            .collect()
    }

    /// The moves that were clearly worse than another, in order.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let scores = self.scores();
        let mistake = |index: usize| {
            let (before, node) = (&self.evaluations[index], self.nodes[index + 1]);
            (*before.line.first()? != self.tree.plain_move(node)?).then_some(())?;
            before.is_comparable_with(&self.evaluations[index + 1]).then_some(())?;
            let severity = Severity::of(before.sign * (scores[index] - scores[index + 1]))?;
            Some(Mistake { node, side: before.side, severity, better: before.line.clone(), index })
        };
        (0..scores.len().saturating_sub(1)).filter_map(mistake).collect()
    }

    /// The loser's worst mistake since the game was last level. A draw has none, and nor has a game that
    /// slipped away little by little.
    pub fn turning_point(&self) -> Option<Mistake> {
        let (sign, scores) = (self.loser()?.1, self.scores());
        // The moves that could not be read may have lost a game that was still open.
        if self.is_cut_short() && sign * scores.last()? > LOST {
            return None;
        }
        let since = scores.iter().rposition(|value| sign * value >= LEVEL).unwrap_or(0);
        let counts = |mistake: &Mistake| {
            let is_losers = self.evaluations[mistake.index].sign == sign;
            let is_grave = mistake.severity >= Severity::Mistake;
            is_losers && is_grave && mistake.index >= since && sign * scores[mistake.index] > LOST
        };
        let loss = |mistake: &Mistake| sign * (scores[mistake.index] - scores[mistake.index + 1]);
        self.mistakes().into_iter().filter(counts).max_by_key(loss)
    }

    /// A mistake in words, with its place and the better move.
    pub fn describe(&self, mistake: &Mistake) -> Message {
        messages::mistake(self.place(mistake), self.comment(mistake))
    }

    /// Where the game was lost, and whether that is certain.
    pub fn summary(&self) -> Vec<Message> {
        let term = |side| self.tree.kind().term(side);
        let conclusion = match (self.turning_point(), self.loser()) {
            _ if self.is_solitaire => messages::solitaire_mistakes(self.mistakes().len()),
            (Some(mistake), _) => messages::lost_at(self.place(&mistake), self.better(&mistake)),
            (None, Some((side, sign)))
                if self.scores().iter().all(|value| sign * value <= LOST) =>
            {
                messages::lost_from_start(term(side))
            }
            (None, Some((side, _))) if self.is_cut_short() => messages::lost_later(term(side)),
            (None, None) if self.is_cut_short() && self.tree.result().is_none() => {
                messages::end_unknown()
            }
            (None, Some((side, _))) => messages::slipped_away(term(side)),
            (None, None) => messages::nobody_lost(),
        };
        let since = self.evaluations.iter().rposition(|it| !it.is_exact).map_or(0, |ply| ply + 1);
        let basis = match self.evaluations.get(since).filter(|it| !it.line.is_empty()) {
            Some(_) if since == 0 => messages::exact(),
            Some(_) => messages::exact_from(since),
            None => messages::estimated(),
        };
        let cut = self.tree.cut_short_at().map(messages::cut_short);
        [conclusion].into_iter().chain(cut).chain([basis]).collect()
    }

    fn is_cut_short(&self) -> bool {
        self.tree.cut_short_at().is_some()
    }

    fn scores(&self) -> Vec<i32> {
        // A position without a score is worth what follows it, as its move was forced or known.
        let mut later = self.evaluations.iter().rev().find_map(|it| it.value).unwrap_or(0);
        let value = |evaluation: &Evaluation| {
            later = evaluation.value.unwrap_or(later);
            later
        };
        let mut scores: Vec<_> = self.evaluations.iter().rev().map(value).collect();
        scores.reverse();
        // The way that was played may be shorter than the one that the computer found.
        for index in (1..scores.len()).rev().filter(|_| self.is_solitaire) {
            scores[index - 1] = scores[index - 1].max(scores[index]);
        }
        scores
    }

    /// The side that lost or, in an unfinished game, is losing, with 1 for the first and -1 for the second.
    fn loser(&self) -> Option<(&'static str, i32)> {
        let last = *self.scores().last()?;
        let mut sides = self.game.sides().into_iter().zip([1, -1]).filter(|_| !self.is_solitaire);
        match self.tree.result() {
            Some(result) => sides.find(|&(side, _)| result.winner.is_some_and(|it| it != side)),
            None if self.is_cut_short() => None,
            None => sides.find(|&(_, sign)| sign * last <= LOST),
        }
    }
}
