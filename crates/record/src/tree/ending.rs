//! How a record says the way that its game ended.
//!
//! For the main line, that is the result and PGN's `Termination`. `Ending` adds the code.
//! Anywhere but at that line's end it is `[%end CODE WINNER]`. Where the result is for another
//! node than a reader would take, that node has `[%last played]`.

use game_core::{Coded, Ending, GameOutcome, Named, Outcome, Settings};

use super::{NodeId, Tree};
use crate::report::ResultOf;
use crate::result::{self, ENDING_TAG, TERMINATION_TAG, stated_winner};
use crate::{Format, GameResult, Record, Tag};

pub const COMMAND: &str = "end";
pub const PIN: &str = "last";

/// What the replay said of a record, where the tree's own moves and tags cannot show it.
#[derive(Clone, Debug)]
pub struct Reading<P: Format> {
    /// The end of the main line, for which this holds.
    pub end: NodeId,
    /// The [sound plies](crate::Report::sound_plies) of a record that is not whole.
    pub cut_at: Option<usize>,
    pub result: Option<ResultOf<P>>,
}

impl<P: Format> Tree<P> {
    /// How the game ended, [as a replay says](crate::Report::result). Unlike the outcome of the
    /// [game](Self::game) at the end, it knows a bare result, and that of a record that is cut short.
    pub fn result(&self) -> Option<GameResult<P::Side, Ending<P::Reason>>> {
        let read = self.reading();
        if let Some(read) = read.filter(|read| read.cut_at.is_some()) {
            return read.result;
        }
        let (header, node) = self.current_header();
        let stated = || result::as_stated::<P>(&header, self.position(node).rules());
        self.game(node).outcome().map(GameResult::from).or_else(stated).or_else(|| read?.result)
    }

    /// The node that the [result](Self::result) is for. Every move that does not lead to it is
    /// analysis. In a game that goes on, it is the end of the main line.
    pub fn last_played(&self) -> NodeId {
        let (header, node) = self.current_header();
        if header.stated_result().is_some() || self.pinned().is_some() { node } else { self.end() }
    }

    /// Ties the result, if there is one, to the [last move played](Self::last_played). It then stays
    /// whatever line is added or promoted, in the record too, until that move is removed. The end
    /// of a line that [breaks off](super::Notes::unplayed) is tied in the same way.
    ///
    /// ```
    /// use record::{NodeId, Tree};
    ///
    /// let mut tree = Tree::new(chess::Position::default());
    /// let e4 = tree.play_text(NodeId::ROOT, "e4")?;
    /// tree.set_tag("Result", "1-0")?;
    /// tree.pin_result();
    /// let d4 = tree.play_text(NodeId::ROOT, "d4")?;
    /// tree.promote_to_main(d4);
    /// assert!(tree.write()?.contains("1. d4 (1. e4 {[%last played]}) 1-0"));
    /// assert_eq!(tree.last_played(), e4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn pin_result(&mut self) {
        let (header, last) = (self.current_header().0, self.last_played());
        self.pinned = (header.stated_result().is_some() || self[last].breaks_off()).then_some(last);
    }

    pub(super) fn pinned(&self) -> Option<NodeId> {
        self.node(self.pinned?.0)
    }

    /// The [sound plies](crate::Report::sound_plies), if the main line comes from a record that is
    /// not [whole](crate::Report::is_whole).
    pub fn cut_short_at(&self) -> Option<usize> {
        self.reading()?.cut_at
    }

    fn reading(&self) -> Option<&Reading<P>> {
        self.reading.as_ref().filter(|read| read.end == self.end())
    }

    /// The [tags](super::Outline::tags), with those of the end as they would be written now.
    pub fn current_tags(&self) -> Vec<Tag> {
        self.current_header().0.tags
    }

    /// The tags and the result as they are written, and the node that the result is for.
    pub(super) fn current_header(&self) -> (Record, NodeId) {
        let (mut header, end) = (self.header.clone(), self.end());
        let ended = self.pinned().or_else(|| self.first_declared()).unwrap_or(end);
        let outcome = self.game(ended).outcome();
        let holds = |node: &NodeId| match self.pinned() {
            Some(pinned) => *node == pinned,
            None => {
                self.is_main(*node)
                    && (*node == end || outcome.is_none() || self.declared.contains_key(node))
            }
        };
        if let Some(stated) = self.stated.filter(holds) {
            return (header, stated);
        }
        let rules = self.position(ended).rules();
        state::<P>(&mut header, rules, outcome, self.declared.contains_key(&ended));
        (header, ended)
    }

    /// The node that a reader takes a result for, unless one is pinned: moves after a declared end
    /// are analysis.
    pub(super) fn node_for(&self, header: &Record) -> NodeId {
        let winner = stated_winner::<P>(header, self.position(NodeId::ROOT).rules());
        let agrees = |node: &NodeId| Some(self.declared[node].winner) == winner;
        self.first_declared().filter(agrees).unwrap_or_else(|| self.end())
    }

    /// The end that `header` gives to a node, whatever is declared there.
    pub(super) fn stated_at(&self, header: &Record, node: NodeId) -> Option<GameOutcome<P>> {
        // Most records have only a bare result, and are spared the replay.
        header.find_tag(TERMINATION_TAG).or(header.find_tag(ENDING_TAG))?;
        let mut game = self.replay(node);
        game.set_settings(Settings::default());
        result::declared(header, &game)
    }

    /// Sets or removes a tag. If it is one of the end, the game then ends as a reader would find.
    pub(super) fn change_tag(&mut self, name: &str, tag: Option<Tag>) {
        let is = |other: &str| name.eq_ignore_ascii_case(other);
        let change = |header: &mut Record| match tag.clone() {
            Some(tag) => header.set_tag(tag),
            None => header.remove_tag(name),
        };
        if !["Result", TERMINATION_TAG, ENDING_TAG].into_iter().any(is) {
            return change(&mut self.outline.header);
        }
        let (mut header, node) = self.current_header();
        let (was_declared, value) =
            (self.declared.contains_key(&node), tag.as_ref().map(Tag::value));
        let node = if was_declared { node } else { self.pinned().unwrap_or(self.end()) };
        let rules = self.position(node).rules();
        let (winner, is_new) = (stated_winner::<P>(&header, rules), header.tag(name) != value);
        change(&mut header);
        if is("Result") {
            header.result = Some(value.unwrap_or("*").into());
        }
        // The old cause does not explain another result, and its code would overrule new words.
        if was_declared && stated_winner::<P>(&header, rules) != winner {
            header.remove_tag(TERMINATION_TAG);
            header.remove_tag(ENDING_TAG);
        } else if was_declared && is_new && is(TERMINATION_TAG) {
            header.remove_tag(ENDING_TAG);
        }
        self.declared.remove(&node);
        let _ = self.set_ending(node, self.stated_at(&header, node));
        if let Some(&outcome) =
            self.declared.get(&node).filter(|_| is(ENDING_TAG) && value.is_some())
        {
            state::<P>(&mut header, rules, Some(outcome), true);
        }
        let result = result::as_stated::<P>(&header, rules);
        self.reading.iter_mut().for_each(|read| read.result = result);
        (self.outline.header, self.stated) = (header, Some(node));
    }

    fn first_declared(&self) -> Option<NodeId> {
        [NodeId::ROOT].into_iter().chain(self.main_line()).find(|it| self.declared.contains_key(it))
    }
}

/// Puts an outcome into the tags and the result. `is_declared` says that the moves do not show it.
fn state<P: Format>(
    record: &mut Record,
    rules: P::Rules,
    outcome: Option<GameOutcome<P>>,
    is_declared: bool,
) {
    let result = outcome.map_or("*", |outcome| P::result_text(rules, outcome.winner));
    record.result = Some(result.into());
    record.remove_tag(TERMINATION_TAG);
    record.remove_tag(ENDING_TAG);
    let mut tags = vec![("Result", result)];
    if let Some(Outcome { reason, .. }) = outcome.filter(|_| is_declared) {
        let termination = match reason {
            Ending::Timeout => "time forfeit",
            Ending::Forfeit => "abandoned",
            Ending::Adjudication | Ending::PlyLimit => "adjudication",
            _ => "normal",
        };
        tags.extend([(TERMINATION_TAG, termination), (ENDING_TAG, reason.code())]);
    }
    tags.into_iter()
        .flat_map(|(name, value)| Tag::new(name, value))
        .for_each(|it| record.set_tag(it));
}

pub fn to_operands<P: Format>(Outcome { winner, reason }: GameOutcome<P>) -> String {
    format!("{} {}", reason.code(), winner.map_or("draw", Named::name))
}

pub fn from_operands<P: Format>(operands: &str) -> Option<GameOutcome<P>> {
    let (code, winner) = operands.split_once(' ')?;
    let winner = (winner != "draw").then(|| P::Side::from_name(winner)).transpose().ok()?;
    Some(Outcome { winner, reason: Ending::from_code(code).ok()? })
}
