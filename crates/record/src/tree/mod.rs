//! The annotated game.

mod clocks;
mod commands;
mod cursor;
mod edit;
mod ending;
mod error;
mod notes;
mod outline;
mod proofread;
mod read;
mod unplayed;
mod write;

use std::{collections::BTreeMap, ops::Deref};

pub use clocks::time_control_tags;
pub use commands::{Arrow, Eval, Mark, MarkColor};
pub use error::TreeError;
use game_core::{Game, GameError, GameOutcome, MoveError, Settings};
pub use notes::Notes;
pub use outline::{NodeId, Outline};
pub use proofread::{Finding, Marked, Proofread};

use self::cursor::Cursor;
use crate::tagged::{glyphs, words};
use crate::{Format, Record, Tag, result::stated_winner};

const NULL_MOVE: &str = "--";

/// How a node follows from the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Step<M> {
    /// By a move.
    Move(M),
    /// By a null move, as annotators make in chess.
    Null,
    /// By a new position, as at the root, or in mid-game in PDN.
    SetUp,
}

/// A game with its variations, comments and tags. Every move in it is legal.
///
/// It is walked by the methods of [`Outline`], which it dereferences to.
///
/// ```
/// use chess::Position;
/// use record::{Format, NodeId, Options, Source, Tree};
///
/// let pgn = "1. e4 {[%clk 0:03:00]} e5 2. Nf3 *";
/// let record = Position::records(Source::new(pgn.as_bytes())).next().unwrap()?;
/// let mut tree = Tree::<Position>::from_record(&record, &Options::default())?;
///
/// let e4 = tree.next(NodeId::ROOT).unwrap();
/// assert_eq!(tree[e4].clock().unwrap().as_secs(), 180);
///
/// let sicilian = tree.play_text(e4, "c5")?;
/// tree[sicilian].glyphs.push(1);
/// assert!(tree.write()?.contains("1... e5 (1... c5 $1) 2. Nf3"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tree<P: Format> {
    outline: Outline,
    /// By the number of the node.
    states: Vec<(Step<P::Move>, P)>,
    /// The ends that the moves do not show.
    declared: BTreeMap<NodeId, GameOutcome<P>>,
    /// The node that the tags' result belongs to, until another end replaces it.
    stated: Option<NodeId>,
    /// The node that the result [is tied to](Self::pin_result).
    pinned: Option<NodeId>,
    reading: Option<ending::Reading<P>>,
    cursor: Cursor<P>,
}

impl<P: Format> Tree<P> {
    /// A tree without moves, with the seven tags of the roster and those that state this start.
    pub fn new(start: P) -> Self {
        let roster = Record::ROSTER.iter().flat_map(|&(name, unknown)| Tag::new(name, unknown));
        let tags = roster.chain(start.start_tags()).collect();
        Self::with_header(start, Record { tags, result: Some("*".into()), ..Record::default() })
    }

    fn with_header(start: P, header: Record) -> Self {
        let (outline, states) = (Outline::new(header), vec![(Step::SetUp, start)]);
        Self {
            outline,
            states,
            declared: BTreeMap::new(),
            stated: None,
            pinned: None,
            reading: None,
            cursor: Cursor::default(),
        }
    }

    /// The position at a node.
    pub fn position(&self, node: NodeId) -> &P {
        &self.states[node.0].1
    }

    /// The move, or whatever else leads to a node.
    pub fn step(&self, node: NodeId) -> Step<P::Move> {
        self.states[node.0].0
    }

    /// The game at a node, with the official draws, and with its history since the start or the
    /// last null move or set-up. It is over if it [ended](Self::set_ending) there.
    ///
    /// ```
    /// use record::{NodeId, Tree};
    ///
    /// let (mut tree, mut node) = (Tree::new(chess::Position::default()), NodeId::ROOT);
    /// for text in "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8".split(' ') {
    ///     node = tree.play_text(node, text)?;
    /// }
    /// assert_eq!(tree.game(node).claims(), [chess::Reason::ThreefoldRepetition]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn game(&self, node: NodeId) -> Game<P> {
        let mut game = self.replay(node);
        if let Some(&outcome) = self.declared.get(&node) {
            game.end_with(outcome).expect("an ending is checked when it is set");
        }
        game.set_settings(Settings::default());
        game
    }

    /// Plays a move after a node, and gives the node that it leads to. That is a new last child,
    /// unless the move is there already.
    ///
    /// Bans apply. Draws and declared endings do not, since games and analyses go on past them.
    pub fn play(&mut self, node: NodeId, mv: P::Move) -> Result<NodeId, TreeError<P>> {
        self.ensure_present(node)?;
        self.replay(node).check_move(mv)?;
        let text = self.position(node).write_move_as(mv, P::record_style());
        let known = self.child(node, Step::Move(mv), None);
        Ok(self.arrive(node, known, mv, text))
    }

    /// The same for a move in any notation, or a null move. A Shuqi move keeps the route and the
    /// equations that the text gives, and is another variation if they are new. A mark such as
    /// `!?` becomes a glyph.
    pub fn play_text(&mut self, node: NodeId, text: &str) -> Result<NodeId, TreeError<P>> {
        self.enter(node, text, false)
    }

    /// The same, but a Shuqi move that is there already takes the new route and equations, and
    /// keeps all that follows it.
    pub fn restate(&mut self, node: NodeId, text: &str) -> Result<NodeId, TreeError<P>> {
        self.enter(node, text, true)
    }

    fn enter(&mut self, node: NodeId, text: &str, restates: bool) -> Result<NodeId, TreeError<P>> {
        self.ensure_present(node)?;
        if let Some(after) = self.position(node).read_null_move(text.trim()) {
            let after = after.map_err(|refusal| GameError::Move(MoveError::Illegal(refusal)))?;
            let known = self.child(node, Step::Null, None);
            return Ok(known.unwrap_or_else(|| self.add(node, Step::Null, NULL_MOVE, after)));
        }
        let (mv, before) = (self.replay(node).read_move(text)?, self.position(node));
        // In Shuqi a `!` may be a factorial.
        let unmarked = text.trim().trim_end_matches(['!', '?', '！', '？']);
        let is_same = |unmarked: &&str| {
            *unmarked == text || before.read_move(unmarked).is_ok_and(|it| it == mv)
        };
        let (text, marks) =
            text.trim().split_at(Some(unmarked).filter(is_same).unwrap_or(text.trim()).len());
        let written = before.rewrite_move(mv, text, P::record_style());
        let is_bare = text.trim().eq_ignore_ascii_case(&before.write_move(mv));
        let known =
            self.child(node, Step::Move(mv), Some(&*written).filter(|_| !is_bare && !restates));
        if let Some(known) = known.filter(|_| !is_bare) {
            self.outline.set_text(known, &written);
        }
        let node = self.arrive(node, known, mv, written);
        for pair in words::fold(marks).as_bytes().chunks(2) {
            let (glyph, glyphs) =
                (glyphs::number(&String::from_utf8_lossy(pair)), &mut self[node].glyphs);
            glyphs.extend(glyph.filter(|glyph| !glyphs.contains(glyph)));
        }
        Ok(node)
    }

    /// Goes on from another position under the same rules, if the game's records can say so, as
    /// PDN can.
    pub fn set_up(&mut self, node: NodeId, position: P) -> Result<NodeId, TreeError<P>> {
        self.ensure_present(node)?;
        // Only its writer knows what a format can hold.
        let mut trial = Self::new(self.position(NodeId::ROOT).clone());
        trial.add(NodeId::ROOT, Step::SetUp, position.to_string(), position.clone());
        if position.rules() != self.position(node).rules() || trial.write().is_err() {
            return Err(TreeError::NoSetUp);
        }
        Ok(self.add(node, Step::SetUp, position.to_string(), position))
    }

    /// Says that the game ended at a node, as by resignation, a claim or a time call, or with
    /// `None` that it did not, whatever result the tags gave it. The outcome of a [`Game`] can be
    /// handed in as it is.
    ///
    /// ```
    /// use game_core::{Color, Ending, Outcome};
    /// use record::{NodeId, Tree};
    ///
    /// let mut tree = Tree::new(chess::Position::default());
    /// let f3 = tree.play_text(NodeId::ROOT, "f3")?;
    /// tree.set_ending(f3, Some(Outcome::win(Color::White, Ending::Timeout)))?;
    /// assert!(tree.write()?.contains("[Termination \"time forfeit\"]"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_ending(
        &mut self,
        node: NodeId,
        outcome: Option<GameOutcome<P>>,
    ) -> Result<(), TreeError<P>> {
        self.ensure_present(node)?;
        let mut game = self.replay(node);
        game.set_settings(Settings::default());
        let declared = outcome.filter(|&outcome| game.outcome() != Some(outcome));
        let before = match declared {
            Some(outcome) => {
                game.end_with(outcome)?;
                self.declared.insert(node, outcome)
            }
            None => self.declared.remove(&node),
        };
        if let Some(read) = self.reading.as_mut().filter(|read| read.end == node) {
            read.result = outcome.map(Into::into);
        }
        let winner = stated_winner::<P>(&self.header, game.position().rules());
        let is_known =
            before == declared && game.outcome().is_some_and(|it| Some(it.winner) == winner);
        let is_replaced = |stated| {
            stated == node || declared.is_some() && self.ancestors(stated).any(|it| it == node)
        };
        self.stated = self.stated.filter(|&stated| is_known || !is_replaced(stated));
        Ok(())
    }

    /// The end that was [set](Self::set_ending) at a node. One that the moves show is not.
    pub fn ending(&self, node: NodeId) -> Option<GameOutcome<P>> {
        self.declared.get(&node).copied()
    }

    fn ensure_present(&self, node: NodeId) -> Result<(), TreeError<P>> {
        self.node(node.0).map(drop).ok_or(TreeError::Removed)
    }

    fn child(&self, node: NodeId, step: Step<P::Move>, text: Option<&str>) -> Option<NodeId> {
        let fits = |&child: &NodeId| text.is_none_or(|text| text == self.text(child));
        self.children(node).iter().copied().filter(|&child| self.step(child) == step).find(fits)
    }

    fn arrive(
        &mut self,
        parent: NodeId,
        known: Option<NodeId>,
        mv: P::Move,
        text: String,
    ) -> NodeId {
        known.unwrap_or_else(|| {
            self.add(parent, Step::Move(mv), text, self.position(parent).after_unchecked(mv))
        })
    }

    fn add(
        &mut self,
        parent: NodeId,
        step: Step<P::Move>,
        text: impl AsRef<str>,
        position: P,
    ) -> NodeId {
        self.states.push((step, position));
        self.outline.add(parent, text.as_ref(), step != Step::SetUp)
    }
}

/// The game's moves as the main line, with the way that it ended.
impl<P: Format> From<&Game<P>> for Tree<P> {
    fn from(game: &Game<P>) -> Self {
        let (mut tree, mut node) = (Self::new(game.start().clone()), NodeId::ROOT);
        for (&mv, after) in game.moves().iter().zip(game.positions().skip(1)) {
            let text = tree.position(node).write_move_as(mv, P::record_style());
            node = tree.add(node, Step::Move(mv), text, after.clone());
        }
        if let Some(clocks) = game.clocks() {
            tree.note_clocks(node, clocks);
        }
        // The official rules may have ended it otherwise, and then they stand.
        let _ = tree.set_ending(node, game.outcome());
        tree
    }
}

/// An outline fits only its own tree's positions, so it cannot be swapped for another.
///
/// ```compile_fail,E0596
/// let mut tree = record::Tree::new(chess::Position::default());
/// let mut other = tree.clone();
/// std::mem::swap(&mut *tree, &mut *other);
/// ```
impl<P: Format> Deref for Tree<P> {
    type Target = Outline;

    fn deref(&self) -> &Outline {
        &self.outline
    }
}
