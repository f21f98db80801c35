//! A review in words, and written into its record.

use qilu::{AnyTree, Language, Message};

use super::{Lapse, Review, Severity};
use crate::messages;

/// `!`, `?`, `!!`, `??`, `!?` and `?!`, of which a move has one.
const MOVE_GLYPHS: std::ops::RangeInclusive<u16> = 1..=6;

impl Review {
    /// The game with a glyph and a better line at each lapse, and the search's evaluations. All that
    /// the record had stays.
    pub fn annotated(&self) -> AnyTree {
        let mut tree = self.tree.clone();
        for (&node, judgement) in self.nodes.iter().zip(&self.judgements).skip(1) {
            if judgement.eval.is_some() && tree[node].eval().is_none() {
                tree[node].set_eval(judgement.eval);
            }
        }
        for lapse in self.lapses() {
            let glyphs = &mut tree[lapse.node].glyphs;
            if !glyphs.iter().any(|glyph| MOVE_GLYPHS.contains(glyph)) {
                glyphs.push(match lapse.severity {
                    Severity::Inaccuracy => 6,
                    Severity::Mistake => 2,
                    Severity::Blunder => 4,
                });
            }
            lapse
                .better
                .iter()
                .try_fold(self.nodes[lapse.index], |at, text| tree.play(at, text).ok());
        }
        tree
    }

    /// The [annotated](Self::annotated) game, with a comment at each lapse too.
    pub fn commented(&self, language: Language) -> AnyTree {
        let mut tree = self.annotated();
        let lapses = self.lapses().into_iter().map(|it| (it.node, self.comment(&it)));
        for (node, words) in
            lapses.chain(self.turning_point().map(|it| (it.node, messages::lost_here())))
        {
            let words = words.render(language);
            if !tree[node].comment().contains(&words) {
                tree[node].add_comment(words);
            }
        }
        tree
    }

    /// The move with its number. Shuqi's written records count plies, so that number is given too.
    pub(super) fn place(&self, lapse: &Lapse) -> Message {
        let (kind, ply) = (self.tree.kind(), self.tree.ply(lapse.node));
        let (side, text) = (kind.term(lapse.side), self.tree.text(lapse.node));
        match self.tree.move_number(lapse.node).filter(|_| !self.is_solitaire) {
            Some((number, _)) if kind.family() == "shuqi" => {
                messages::at_both(number, ply, side, text)
            }
            Some((number, _)) => messages::at_move(number, side, text),
            None => messages::at_ply(ply, side, text),
        }
    }

    pub(super) fn better(&self, lapse: &Lapse) -> &str {
        &self.judgements[lapse.index].best
    }

    pub(super) fn comment(&self, lapse: &Lapse) -> Message {
        let (before, after) = (&self.judgements[lapse.index], &self.judgements[lapse.index + 1]);
        let better = self.better(lapse);
        match (before.sign * before.worth).signum() - (before.sign * after.worth).signum() {
            _ if !before.is_exact => messages::better_was(lapse.severity, better),
            2 => messages::win_to_loss(better),
            _ if before.worth == 0 => messages::draw_to_loss(better),
            _ => messages::win_to_draw(better),
        }
    }
}
