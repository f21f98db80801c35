//! What needs the type of a game before there is a position: its names, its starts and its records.

use alloc::{boxed::Box, vec::Vec};

use game_core::{Coded, Ending, Game, Message, Named, Position, SyntaxError};
#[cfg(feature = "record")]
use {
    crate::AnyTree,
    crate::records::{AnyRecord, Converted, FormatFacts, Report},
    alloc::string::String,
    record::{Fault, Proofread, Tree},
};

use crate::{AnyGame, Error, GameKind, Verdict, erase::erase};
use crate::{playable::Playable, verdict::read_outcome};

/// The rules of a game, with the type of its position.
#[derive(Debug)]
pub(crate) struct Typed<P: Position>(pub P::Rules);

erase!(
    #[handle(GameKind)]
    impl<P: Playable> ErasedKind for Typed<P> {
        /// The stable name.
        pub fn name(self: Box<Self>) -> &'static str {
            self.0.name()
        }

        /// What people call it.
        pub fn title(self: Box<Self>) -> Message {
            self.0.to_message()
        }

        /// The same game under each of its rules.
        pub fn variants(self: Box<Self>) -> alloc::vec::IntoIter<GameKind> {
            Vec::from_iter(P::Rules::ALL.iter().copied().map(GameKind::erase::<P>)).into_iter()
        }

        /// The words for the name of one of the game's sides, kinds of piece or endings.
        ///
        /// ```
        /// let kind: qilu::GameKind = "draughts".parse()?;
        /// assert_eq!(kind.term("blocked").key(), "draughts.ending.blocked");
        /// assert_eq!(kind.term("blocked").to_string(), "no move is left");
        /// # Ok::<(), qilu::Error>(())
        /// ```
        pub fn term(self: Box<Self>, name: &str) -> Message {
            (P::Side::from_name(name).map(|side| side.to_message()))
                .or_else(|_| P::Kind::from_name(name).map(|kind| kind.to_message()))
                .or_else(|_| Ending::<P::Reason>::from_code(name).map(|end| end.to_message()))
                .unwrap_or_else(|_| Message::text(name))
        }

        /// The outcome with this winner, or a draw, and this ending's code.
        pub fn verdict(
            self: Box<Self>,
            winner: Option<&str>,
            reason: &str,
        ) -> Result<Verdict, SyntaxError> {
            read_outcome::<P>(winner, reason).map(Verdict::from)
        }

        /// The words for an outcome of the game.
        pub fn describe(self: Box<Self>, verdict: Verdict) -> Message {
            let outcome = read_outcome::<P>(verdict.winner, verdict.reason);
            outcome.map_or_else(|_| Message::text(verdict), |outcome| outcome.to_message())
        }

        /// How many [numbered starts](AnyGame::from_number) there are: 960 in Chess960, else 1.
        pub fn start_count(self: Box<Self>) -> u32 {
            P::start_count(self.0)
        }

        /// The evaluation at which a game is [as good as decided](search::Evaluate::DECISIVE_LEAD).
        #[cfg(feature = "search")]
        pub fn decisive_lead(self: Box<Self>) -> i32 {
            P::DECISIVE_LEAD
        }

        /// Whether its records are [score sheets](record::ScoreSheet), which number each ply.
        #[cfg(feature = "record")]
        pub fn has_score_sheets(self: Box<Self>) -> bool {
            P::SCORE_SHEET.is_some()
        }

        /// [Cuts a pasted list](record::split_moves) into its moves.
        #[cfg(feature = "record")]
        pub fn split_moves(self: Box<Self>, text: &str) -> Result<Vec<String>, Fault> {
            record::split_moves::<P>(text)
        }

        pub(super) fn aliases(self: Box<Self>) -> &'static [&'static str] {
            self.0.aliases()
        }

        pub(crate) fn start(self: Box<Self>) -> AnyGame {
            AnyGame::erase(Game::new(P::initial(self.0)))
        }

        pub(crate) fn started_by(self: Box<Self>, side: &str) -> Option<AnyGame> {
            P::started_by(self.0, Named::from_name(side).ok()?).map(Game::new).map(AnyGame::erase)
        }

        pub(crate) fn numbered_start(self: Box<Self>, number: u32) -> Option<AnyGame> {
            P::numbered_start(self.0, number).map(Game::new).map(AnyGame::erase)
        }

        pub(crate) fn read_start(
            self: Box<Self>,
            text: &str,
            waive: &mut dyn FnMut(&'static str) -> bool,
        ) -> Result<AnyGame, Error> {
            let start = P::read_position_waiving(self.0, text, |fault| waive(fault.code()))?;
            Ok(AnyGame::erase(Game::new(start)))
        }

        #[cfg(feature = "record")]
        pub(crate) fn format(self: Box<Self>) -> FormatFacts {
            FormatFacts::of::<P>()
        }

        #[cfg(feature = "record")]
        pub(crate) fn check(self: Box<Self>, any: &AnyRecord) -> Report {
            Report::new(any.record().index, P::check(any.record(), &any.context.options(self.0)))
        }

        #[cfg(feature = "record")]
        pub(crate) fn tree_of(self: Box<Self>, any: &AnyRecord) -> Result<AnyTree, Fault> {
            Tree::<P>::from_record(any.record(), &any.context.options(self.0)).map(AnyTree::erase)
        }

        #[cfg(feature = "record")]
        pub(crate) fn salvage(self: Box<Self>, any: &AnyRecord) -> (Option<AnyTree>, Report) {
            let (tree, report) = Tree::<P>::salvage(any.record(), &any.context.options(self.0));
            (tree.map(AnyTree::erase), Report::new(any.record().index, report))
        }

        #[cfg(feature = "record")]
        pub(crate) fn salvage_with_text(
            self: Box<Self>,
            any: &AnyRecord,
        ) -> Result<(AnyTree, Report), Fault> {
            let (tree, report) =
                Tree::<P>::salvage_with_text(any.record(), &any.context.options(self.0))?;
            Ok((AnyTree::erase(tree), Report::new(any.record().index, report)))
        }

        #[cfg(feature = "record")]
        pub(crate) fn proofread(
            self: Box<Self>,
            any: &AnyRecord,
        ) -> Result<Proofread<AnyTree>, Fault> {
            Ok(Tree::<P>::proofread(any.record(), &any.context.options(self.0))?
                .map(AnyTree::erase))
        }

        /// `style` is a place among the game's notations.
        #[cfg(feature = "record")]
        pub(crate) fn convert(
            self: Box<Self>,
            any: &AnyRecord,
            style: usize,
        ) -> Result<Converted, Fault> {
            let options = any.context.options(self.0);
            let done = P::convert(any.record(), &options, P::Style::ALL[style])?;
            let (text, format) = (P::write(&done, &options)?, any.kind().format_of(&done));
            Ok(Converted { text, format, repairs: done.repairs, notices: done.notices })
        }

        #[cfg(all(feature = "parallel", feature = "record"))]
        pub(crate) fn check_bare(
            self: Box<Self>,
            game: &record::BareGame<'_>,
            context: &crate::records::Context,
        ) -> Option<Report> {
            let options = Some(context.options::<P>(self.0)).filter(|it| it.brief)?;
            Some(Report::new(game.index(), game.check(&options)?))
        }

        #[cfg(all(feature = "parallel", feature = "record"))]
        pub(crate) fn convert_bare(
            self: Box<Self>,
            game: &record::BareGame<'_>,
            context: &crate::records::Context,
            style: usize,
        ) -> Option<Converted> {
            let text = game.convert(&context.options::<P>(self.0), P::Style::ALL[style])?;
            let format = context.kind.record_format();
            Some(Converted { text, format, repairs: Vec::new(), notices: Vec::new() })
        }
    }
);
