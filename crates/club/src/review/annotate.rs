//! A review in words, and written into its record.

use qilu::{AnyTree, Language, Message, record::NodeId};

use super::{Evaluation, Mistake, Review, Severity};
use crate::messages;

/// `!`, `?`, `!!`, `??`, `!?` and `?!`, of which a move has one.
const MOVE_GLYPHS: std::ops::RangeInclusive<u16> = 1..=6;

impl Review {
    /// The game with a glyph and a better line at each mistake, and the search's evaluations. All that
    /// the record had stays.
    pub fn annotated(&self) -> AnyTree {
        let mut tree = self.tree.clone();
        for (&node, evaluation) in self.nodes.iter().zip(&self.evaluations).skip(1) {
            if evaluation.eval.is_some() && tree[node].eval().is_none() {
                tree[node].set_eval(evaluation.eval);
            }
        }
        for mistake in self.mistakes() {
            let glyphs = &mut tree[mistake.node].glyphs;
            if !glyphs.iter().any(|glyph| MOVE_GLYPHS.contains(glyph)) {
                glyphs.push(match mistake.severity {
                    Severity::Inaccuracy => 6,
                    Severity::Mistake => 2,
                    Severity::Blunder => 4,
                });
            }
            mistake
                .better
                .iter()
                .try_fold(self.nodes[mistake.index], |at, text| tree.play(at, text).ok());
        }
        tree
    }

    /// The [annotated](Self::annotated) game, with a comment at each mistake too.
    pub fn commented(&self, language: Language) -> AnyTree {
        let mut tree = self.annotated();
        let mistakes = self.mistakes().into_iter().map(|it| (it.node, self.comment(&it)));
        for (node, words) in
            mistakes.chain(self.turning_point().map(|it| (it.node, messages::lost_here())))
        {
            let words = words.render(language);
            if !tree[node].comment().contains(&words) {
                tree[node].add_comment(words);
            }
        }
        tree
    }

    /// The move with its number. A score sheet counts plies, so there that number is given too.
    pub(super) fn place(&self, mistake: &Mistake) -> Message {
        let (kind, ply) = (self.tree.kind(), self.tree.ply(mistake.node));
        let (side, text) = (kind.term(mistake.side), self.move_at(mistake.node));
        match self.tree.move_number(mistake.node).filter(|_| !self.is_solitaire) {
            Some((number, _)) if kind.has_score_sheets() => {
                messages::at_both(number, ply, side, text)
            }
            Some((number, _)) => messages::at_move(number, side, text),
            None => messages::at_ply(ply, side, text),
        }
    }

    pub(super) fn move_at(&self, node: NodeId) -> Message {
        self.named(self.tree.text(node), self.tree.plain_move(node).as_ref())
    }

    pub(super) fn better(&self, mistake: &Mistake) -> Message {
        let Evaluation { best, line, .. } = &self.evaluations[mistake.index];
        self.named(best, line.first())
    }

    /// A move that its record has in Chinese is plain in English, unless its words are its proof.
    fn named(&self, text: &str, plain: Option<&String>) -> Message {
        match plain.filter(|_| !text.is_ascii() && !self.tree.kind().has_score_sheets()) {
            Some(plain) => messages::chinese_move(plain, text),
            None => Message::text(text),
        }
    }

    pub(super) fn comment(&self, mistake: &Mistake) -> Message {
        let (before, after) =
            (&self.evaluations[mistake.index], &self.evaluations[mistake.index + 1]);
        let better = self.better(mistake);
        let [had, has] = [before, after].map(|it| (before.sign * it.value.unwrap_or(0)).signum());
        match had - has {
            _ if !before.is_exact => messages::better_was(mistake.severity, better),
            2 => messages::win_to_loss(better),
            _ if had == 0 => messages::draw_to_loss(better),
            _ => messages::win_to_draw(better),
        }
    }
}
