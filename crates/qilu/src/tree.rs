//! An annotated game, chosen at run time.

use alloc::{
    boxed::Box,
    string::{String, ToString},
    vec::Vec,
};
use core::{
    any::Any,
    ops::{Deref, Index, IndexMut},
};

use game_core::{DrawPolicy, Effects, Named, Remark, Settings};
use record::{Fault, Format, NodeId, Notes, Outline, Record, Step, TagError, Tree};

use crate::{
    AnyGame, Error, GameKind, Verdict, erase::erase, game::written, playable::Playable,
    verdict::read_outcome,
};

/// A [`Tree`] of any game, with its moves as text. It is walked by the methods of [`Outline`],
/// which it dereferences to. [`records::read`](crate::records::read) gives those of a file.
///
/// ```
/// use qilu::{AnyGame, AnyTree, record::NodeId};
///
/// let mut tree = AnyTree::from(&AnyGame::new("shuqi".parse()?));
/// let jump = tree.play(NodeId::ROOT, "0右斜进跨871（7+1-8=0）")?;
/// tree[jump].set_comment("好棋");
/// tree.set_tag("White", "小明")?;
/// assert!(tree.write()?.contains("第一步：◎右斜进跨⑧⑦①（7＋1－8＝0）\n# 好棋"));
/// assert_eq!(tree.game(jump).turn(), "green");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct AnyTree(Box<dyn ErasedTree>);

impl AnyTree {
    pub(crate) fn erase<P: Playable>(tree: Tree<P>) -> Self {
        Self(Box::new(tree))
    }

    /// The tree of any [`Playable`] game. For one of Qilu's own, `From` compiles faster.
    #[cfg(all(feature = "diagram", feature = "search"))]
    pub fn of<P: Playable>(tree: Tree<P>) -> Self {
        Self::erase(tree)
    }

    /// The [Shuqi lesson](shuqi::Lesson) of that name.
    #[cfg(feature = "shuqi")]
    pub fn lesson(name: &str) -> Result<Self, game_core::SyntaxError> {
        let names = Vec::from_iter(shuqi::Lesson::ALL.iter().map(shuqi::Lesson::name));
        let unknown = || game_core::SyntaxError::not_among("name", name, &names);
        Ok(shuqi::Lesson::named(name).ok_or_else(unknown)?.to_tree().into())
    }

    /// The board at a node, with the way of its move, and its marks and arrows in their colours.
    #[cfg(feature = "diagram")]
    pub fn diagram(&self, node: NodeId) -> diagram::Diagram {
        let mut diagram = self.game(node).diagram();
        // A record may name points that the board lacks. They are not drawn.
        self.trace(node).map(|trace| diagram.trace(&trace));
        for mark in self[node].marks() {
            diagram.highlight_in(mark.point(), mark.color().name().parse().ok()).ok();
        }
        for arrow in self[node].arrows() {
            diagram.arrow_in(arrow.from(), arrow.to(), arrow.color().name().parse().ok()).ok();
        }
        diagram
    }

    /// The typed tree, if it is one of `P`.
    pub fn typed<P: Format>(&self) -> Option<&Tree<P>> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

erase!(
    #[handle(AnyTree)]
    impl<P: Playable> ErasedTree for Tree<P> {
        /// The game and its rules.
        pub fn kind(&self) -> GameKind {
            GameKind::erase::<P>(self.position(NodeId::ROOT).rules())
        }

        /// The position at a node.
        pub fn position(&self, node: NodeId) -> String {
            self.position(node).with_bans(&recent_tally(self, node)).to_string()
        }

        /// The [game at a node](Tree::game), with its history and the official draws.
        pub fn game(&self, node: NodeId) -> AnyGame {
            AnyGame::erase(self.game(node))
        }

        /// How a node follows from the one before it, with a move in plain form.
        pub fn step(&self, node: NodeId) -> Step<String> {
            let other = if self.step(node) == Step::Null { Step::Null } else { Step::SetUp };
            self.plain_move(node).map_or(other, Step::Move)
        }

        /// A node's move in plain form. The root, a null move and a set-up have none.
        pub fn plain_move(&self, node: NodeId) -> Option<String> {
            played(self, node).map(|(before, mv)| before.write_move(mv))
        }

        /// The number of a node's move on a score sheet, and whether it is the second of its pair.
        /// Where one side plays alone, each move has its own. The root and a set-up have none.
        ///
        /// ```
        /// let game = qilu::AnyGame::from_position("chess".parse()?, "k7/8/8/8/8/8/P7/K7 b - - 0 40")?;
        /// let mut tree = qilu::AnyTree::from(&game);
        /// let reply = tree.play(qilu::record::NodeId::ROOT, "Kb8")?;
        /// assert_eq!(tree.move_number(reply), Some((40, true)));
        /// # Ok::<(), qilu::Error>(())
        /// ```
        pub fn move_number(&self, node: NodeId) -> Option<(u64, bool)> {
            let parent = self.parent(node).filter(|_| self.step(node) != Step::SetUp)?;
            let (before, plies) = (self.position(parent), self.ply(parent) as u64);
            if before.is_played_alone() {
                return Some((plies + 1, false));
            }
            // A set-up may have handed the turn over.
            let (counted, is_second) =
                (self.position(NodeId::ROOT).first_ply() + plies, before.first_ply() % 2 == 1);
            Some(((counted + u64::from(!is_second)) / 2 + 1, is_second))
        }

        /// The end that was [set](Self::set_ending) at a node. One that the moves show is not.
        pub fn ending(&self, node: NodeId) -> Option<Verdict> {
            self.ending(node).map(Verdict::from)
        }

        /// [How the game ended](Tree::result), on the board or as its record states.
        pub fn result(&self) -> Option<record::GameResult> {
            self.result().map(record::GameResult::by_name)
        }

        /// [The node that the result is for](Tree::last_played).
        pub fn last_played(&self) -> NodeId {
            self.last_played()
        }

        /// [Ties the result](Tree::pin_result) to that node, whatever line is added or promoted.
        pub fn pin_result(&mut self) {
            self.pin_result();
        }

        /// [The sound plies](Tree::cut_short_at) of a record that is not whole.
        pub fn cut_short_at(&self) -> Option<usize> {
            self.cut_short_at()
        }

        /// What a node's move did on the board, by the route that the player gave.
        pub fn effects(&self, node: NodeId) -> Option<Effects> {
            played(self, node).map(|(before, mv)| written::effects(before, mv, self.text(node)))
        }

        /// The proof or the effects of a node's move in words, with the player's own equations.
        pub fn explain(&self, node: NodeId) -> Vec<Remark> {
            let Some((_, mv)) = played(self, node) else { return Vec::new() };
            let mut game = self.game(node);
            game.undo();
            // The record may have gone on past a draw.
            if game.outcome().is_some() {
                game.set_settings(Settings::default().with_draws(DrawPolicy::None));
            }
            written::explain(game, mv, self.text(node))
        }

        /// The way that a node's move went, with the player's own route and equations.
        #[cfg(feature = "diagram")]
        pub fn trace(&self, node: NodeId) -> Option<diagram::Trace> {
            played(self, node).map(|(before, mv)| written::trace(before, mv, self.text(node)))
        }

        /// [Plays a move](Tree::play_text) after a node, and gives the node that it leads to.
        pub fn play(&mut self, node: NodeId, text: &str) -> Result<NodeId, Error> {
            Ok(self.play_text(node, text)?)
        }

        /// The same, but a move that is there already [takes the new text](Tree::restate).
        pub fn restate(&mut self, node: NodeId, text: &str) -> Result<NodeId, Error> {
            Ok(self.restate(node, text)?)
        }

        /// [The variation that repeats a node's move](Tree::repeat), for analysis after it.
        pub fn repeat(&mut self, node: NodeId) -> NodeId {
            self.repeat(node)
        }

        /// Goes on from [another position](Tree::set_up).
        pub fn set_up(&mut self, node: NodeId, position: &str) -> Result<NodeId, Error> {
            let position = P::read_position(self.position(node).rules(), position)?;
            Ok(self.set_up(node, position)?)
        }

        /// Says [how the game ended](Tree::set_ending) at a node, or with `None` that it did not.
        pub fn set_ending(&mut self, node: NodeId, verdict: Option<Verdict>) -> Result<(), Error> {
            let outcome = verdict.map(|it| read_outcome::<P>(it.winner, it.reason)).transpose()?;
            Ok(self.set_ending(node, outcome)?)
        }

        /// Moves a variation one place up among its parent's children.
        pub fn promote(&mut self, node: NodeId) {
            self.promote(node);
        }

        /// Moves a variation one place down.
        pub fn demote(&mut self, node: NodeId) {
            self.demote(node);
        }

        /// Makes the way to this node the main line.
        pub fn promote_to_main(&mut self, node: NodeId) {
            self.promote_to_main(node);
        }

        /// Takes a node out, with all that follows it. The root stays.
        pub fn remove(&mut self, node: NodeId) {
            self.remove(node);
        }

        /// [Replaces the tag](Tree::set_tag) of that name, or adds it.
        pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), TagError> {
            self.set_tag(name, value)
        }

        /// The tags, with those of the end [as they would be written](Tree::current_tags) now.
        pub fn current_tags(&self) -> Vec<record::Tag> {
            self.current_tags()
        }

        /// Removes the tag of that name.
        pub fn remove_tag(&mut self, name: &str) {
            self.remove_tag(name);
        }

        /// Makes the main line [end at this node](Tree::end_at), and keeps the rest as a variation.
        pub fn end_at(&mut self, node: NodeId) {
            self.end_at(node);
        }

        /// The tree [as a record](Tree::to_record).
        pub fn to_record(&self) -> Result<Record, Fault> {
            self.to_record()
        }

        pub(crate) fn to_full_record(&self, is_numeric: bool) -> Result<Record, Fault> {
            self.to_full_record(P::Style::from_name("numeric").ok().filter(|_| is_numeric))
        }

        /// The tree as the text of a record: PGN, PDN, or the form of Shuqi or Chaigou.
        pub fn write(&self) -> Result<String, Fault> {
            self.write()
        }

        fn outline(&self) -> &Outline {
            self
        }

        fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
            &mut self[node]
        }

        fn duplicate(&self) -> AnyTree {
            AnyTree::erase(self.clone())
        }
    }
);

/// The game's moves as the main line, with the way that it ended.
impl From<&AnyGame> for AnyTree {
    fn from(game: &AnyGame) -> Self {
        game.to_tree()
    }
}

impl Clone for AnyTree {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

impl Deref for AnyTree {
    type Target = Outline;

    fn deref(&self) -> &Outline {
        self.outline()
    }
}

impl Index<NodeId> for AnyTree {
    type Output = Notes;

    fn index(&self, node: NodeId) -> &Notes {
        &self.outline()[node]
    }
}

impl IndexMut<NodeId> for AnyTree {
    fn index_mut(&mut self, node: NodeId) -> &mut Notes {
        self.notes_mut(node)
    }
}

/// The position before a node's move, and that move.
fn played<P: Format>(tree: &Tree<P>, node: NodeId) -> Option<(&P, P::Move)> {
    let Step::Move(mv) = tree.step(node) else { return None };
    Some((tree.position(tree.parent(node)?), mv))
}

/// Enough of the tally at a node for the bans that a position's text holds.
fn recent_tally<P: Playable>(tree: &Tree<P>, node: NodeId) -> P::Tally {
    const PLIES: usize = 64;
    let (mut moves, mut first) = (Vec::new(), node);
    while P::ALL_MOVES_BANNED.is_some()
        && moves.len() < PLIES
        && let (Step::Move(mv), Some(parent)) = (tree.step(first), tree.parent(first))
    {
        moves.push((tree.position(parent), mv, tree.position(first)));
        first = parent;
    }
    let tally = tree.position(first).first_tally();
    moves
        .into_iter()
        .rfold(tally, |tally, (before, mv, after)| before.next_tally(&tally, mv, after))
}
