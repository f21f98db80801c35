//! A lesson as an annotated game.

use alloc::string::ToString;

use record::{NodeId, Tree};

use super::TITLE_TAG;
use crate::{Lesson, Position};

impl Lesson {
    /// The line under its title, with each move spoken by its [proof](Self::proofs).
    ///
    /// ```
    /// let tree = shuqi::Lesson::named("left-wing").unwrap().to_tree();
    /// assert_eq!(tree.tag("Title"), Some("抢占左锋"));
    /// assert!(tree.text(tree.end()).starts_with("⑧左斜进跨⑥②"));
    /// ```
    pub fn to_tree(&self) -> Tree<Position> {
        const TESTED: &str = "every lesson is replayed by a test";
        let mut tree = Tree::new(self.start());
        tree.set_tag(TITLE_TAG, self.chinese()).expect(TESTED);
        let play = |node, proof: &crate::Proof| tree.play_text(node, &proof.to_string());
        self.proofs().iter().try_fold(NodeId::ROOT, play).expect(TESTED);
        tree
    }
}
