//! The methods of [`AnyGame`] that need the type of the game.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::time::Duration;

use game_core::{
    Clock, DrawPolicy, Effects, Entry, Game, Message, Named, Placed, Position, Remark, Settings,
};

use super::{AnyGame, Destinations, MoveDetails, Request, details, written};
use crate::{Error, GameKind, Verdict, erase::erase, playable::Playable};

erase!(
    #[handle(AnyGame)]
    impl<P: Playable> ErasedGame for Game<P> {
        /// The game and its rules.
        pub fn kind(&self) -> GameKind {
            GameKind::erase::<P>(self.position().rules())
        }

        /// The names of the two sides.
        pub fn sides(&self) -> [&'static str; 2] {
            [0, 1].map(|index| P::Side::ALL[index].name())
        }

        /// The names of the notations, `plain` among them.
        pub fn notations(&self) -> Vec<&'static str> {
            P::Style::ALL.iter().map(|style| style.name()).collect()
        }

        /// The position before the first move.
        pub fn start(&self) -> String {
            self.start().to_string()
        }

        /// The position now, with a Frisian king's run if there is one.
        pub fn position(&self) -> String {
            self.position().with_bans(self.tally()).to_string()
        }

        /// The [hash](Position::hash64) of the position now, which leaves out the move counters.
        pub fn hash64(&self) -> u64 {
            self.position().hash64()
        }

        /// The board with its coordinates, as lines of text.
        pub fn board_text(&self) -> String {
            self.position().board_text()
        }

        /// The side to move.
        pub fn turn(&self) -> &'static str {
            self.position().turn().name()
        }

        /// The number of moves played.
        pub fn plies(&self) -> usize {
            self.moves().len()
        }

        /// The moves played, in a notation.
        pub fn history(&self, notation: &str) -> Result<Vec<String>, Error> {
            let (style, plies) =
                (P::Style::from_name(notation)?, self.positions().zip(self.moves()));
            Ok(plies.map(|(position, &mv)| position.write_move_as(mv, style)).collect())
        }

        /// The moves that can be played now. A finished game has none.
        pub fn legal_moves(&self) -> Vec<String> {
            self.position().write_moves_as(&self.legal_moves(), P::Style::default())
        }

        /// The same, one by one, for a caller that keeps them in a form of its own.
        pub fn for_each_legal_move(&self, visit: &mut dyn FnMut(&str)) {
            self.position().for_each_move_text(&self.legal_moves(), visit);
        }

        /// The same, in a notation.
        pub fn legal_moves_as(&self, notation: &str) -> Result<Vec<String>, Error> {
            Ok(self.position().write_moves_as(&self.legal_moves(), P::Style::from_name(notation)?))
        }

        /// Whether the text names one move that can be played now.
        pub fn is_legal(&self, text: &str) -> bool {
            self.read_move(text).is_ok()
        }

        /// A move that can be played now, rewritten in a notation. A spoken Shuqi move keeps its
        /// route and its equations.
        pub fn write_move(&self, text: &str, notation: &str) -> Result<String, Error> {
            let style = P::Style::from_name(notation)?;
            Ok(self.position().rewrite_move(self.read_move(text)?, text, style))
        }

        /// The proof or the effects of a move that can be played now, with the end that it brings.
        ///
        /// ```
        /// let game = qilu::AnyGame::new("shuqi".parse()?);
        /// let remarks = game.explain("0右斜进跨871（7+1-8=0）")?;
        /// assert_eq!(remarks[1].to_string(), "leg 1, a1 to e8 over 8 7 1: 7+1-8 = 0");
        /// # Ok::<(), qilu::Error>(())
        /// ```
        pub fn explain(&self, text: &str) -> Result<Vec<Remark>, Error> {
            let mv = self.read_move(text)?;
            Ok(written::explain(self.clone(), mv, text))
        }

        /// Plays a move, and gives its plain form.
        pub fn play(&mut self, text: &str) -> Result<String, Error> {
            let before = Game::position(self).clone();
            Ok(before.write_move(self.play_text(text)?))
        }

        /// Undoes the last move. `false` says that there was none.
        pub fn undo(&mut self) -> bool {
            self.undo().is_some()
        }

        /// Resigns, claims a draw, and so on.
        pub fn request(&mut self, request: Request<'_>) -> Result<(), Error> {
            request.apply(self)
        }

        /// [Times the game](Game::set_clocks) from here on, with a clock for each of the [sides](Self::sides).
        pub fn set_clocks(&mut self, clocks: [Clock; 2]) {
            self.set_clocks(clocks);
        }

        /// The clocks, in the order of the sides, if the game has any.
        pub fn clocks(&self) -> Option<&[Clock; 2]> {
            self.clocks()
        }

        /// [Time passes](Game::run_clock) for the side to move, whose flag may fall.
        pub fn run_clock(&mut self, time: Duration) {
            self.run_clock(time);
        }

        /// The outcome, once the game has ended.
        pub fn outcome(&self) -> Option<Verdict> {
            self.outcome().map(Verdict::from)
        }

        /// The outcome, if the position alone decides it.
        pub fn position_outcome(&self) -> Option<Verdict> {
            self.position().outcome().map(Verdict::from)
        }

        /// The draws that the side to move can claim.
        pub fn claims(&self) -> Vec<&'static str> {
            self.claims().into_iter().map(Named::name).collect()
        }

        /// The side whose draw offer stands.
        pub fn draw_offer(&self) -> Option<&'static str> {
            self.draw_offer().map(Named::name)
        }

        /// The draw policy and the ply limit.
        pub fn settings(&self) -> Settings {
            self.settings()
        }

        /// [Changes them](Game::set_settings), and keeps the moves.
        pub fn set_settings(&mut self, settings: Settings) {
            self.set_settings(settings);
        }

        /// A new game from the present position, with a draw policy and a ply limit of your choice.
        /// The draw clock runs on. To keep the moves too, use [`set_settings`](Self::set_settings).
        pub fn restarted(&self, settings: Settings) -> AnyGame {
            AnyGame::erase(Self::with_settings(self.restart_position(), settings))
        }

        /// Forgets the moves played and turns the draws off, so that the next move is judged by the
        /// rules of the position alone, as perft judges it.
        pub fn forget_history(&mut self) {
            let position = Game::position(self).with_bans(&Default::default());
            *self = Self::with_settings(position, Settings::default().with_draws(DrawPolicy::None));
        }

        /// The position's [`perft`](crate::perft).
        pub fn perft(&self, depth: u8) -> u64 {
            game_core::perft(self.position(), depth)
        }

        /// Every piece, with its point.
        pub fn pieces(&self) -> Vec<Placed> {
            self.position().placed_pieces().iter().map(Placed::by_name).collect()
        }

        /// What a move that can be played now does on the board.
        ///
        /// ```
        /// let game = qilu::AnyGame::from_position("chess".parse()?, "7k/8/8/3pP3/8/8/8/K7 w - d6")?;
        /// let effects = game.effects("exd6")?;
        /// assert_eq!((&*effects.moved[0].to, &*effects.removed[0].point), ("d6", "d5"));
        /// # Ok::<(), qilu::Error>(())
        /// ```
        pub fn effects(&self, text: &str) -> Result<Effects, Error> {
            Ok(written::effects(self.position(), self.read_move(text)?, text))
        }

        /// Where the piece on a point can end a move now.
        pub fn destinations(&self, point: &str) -> Result<Vec<String>, Error> {
            Ok(names(&self.destinations(self.position().read_point(point)?)))
        }

        /// The same for every piece that can move.
        pub fn all_destinations(&self) -> Destinations {
            details::destinations(self)
        }

        /// Where the waiting side's pieces can go next, after at least one of the mover's moves.
        ///
        /// ```
        /// let game = qilu::AnyGame::from_position("chess".parse()?, "k7/p7/8/8/8/8/1R6/K7 w")?;
        /// let (_, ends) = game.premoves().into_iter().find(|(from, _)| from == "a7").unwrap();
        /// assert!(ends.contains(&"b6".into())); // The rook may go there.
        /// # Ok::<(), qilu::Error>(())
        /// ```
        pub fn premoves(&self) -> Destinations {
            details::premoves(self)
        }

        /// The plain form of the move from one point to another. `promotion`, a piece's name or
        /// letter, is ignored unless the move has a choice of pieces, since boards always send one.
        ///
        /// ```
        /// let game = qilu::AnyGame::from_position("chess".parse()?, "7k/P7/8/8/8/8/8/K7 w")?;
        /// assert_eq!(game.move_between("a7", "a8", Some("knight"))?, "a7a8n");
        /// assert_eq!(game.move_between("a1", "a2", Some("q"))?, "a1a2");
        /// # Ok::<(), qilu::Error>(())
        /// ```
        pub fn move_between(
            &self,
            from: &str,
            to: &str,
            promotion: Option<&str>,
        ) -> Result<String, Error> {
            Ok(self.position().write_move(details::between(self, [from, to], promotion)?))
        }

        /// The details of a move that can be played now.
        pub fn details(&self, text: &str) -> Result<MoveDetails, Error> {
            Ok(details::of(self.position(), self.read_move(text)?))
        }

        /// Those of each such move, or only of those from one point.
        pub fn legal_details(&self, from: Option<&str>) -> Result<Vec<MoveDetails>, Error> {
            details::legal(self, from)
        }

        /// Those of a move that was played. The first is at ply 0.
        pub fn played_details(&self, ply: usize) -> Option<MoveDetails> {
            Some(details::of(self.positions().nth(ply)?, *self.moves().get(ply)?))
        }

        /// What the side to move [calls a point](game_core::Tabletop::local_name), if not by its name.
        ///
        /// ```
        /// let game = qilu::AnyGame::new("shuqi".parse()?);
        /// assert_eq!(game.local_name("h8")?.unwrap().to_string(), "(4.8)");
        /// # Ok::<(), qilu::Error>(())
        /// ```
        pub fn local_name(&self, point: &str) -> Result<Option<Message>, Error> {
            Ok(self.position().local_name(self.position().read_point(point)?))
        }

        /// The entry after one more [click](Game::click), or the rule that the click breaks.
        ///
        /// ```
        /// let game = qilu::AnyGame::from_position("draughts".parse()?, "W:W32:B28,19")?;
        /// let lifted = game.click(&[], "32")?;
        /// let hopped = game.click(&lifted.clicks, "23")?;
        /// assert_eq!((&*hopped.jumped[0], &*hopped.targets[0]), ("28", "14"));
        /// assert_eq!(game.click(&hopped.clicks, "14")?.moves, ["32x14"]);
        /// # Ok::<(), qilu::Error>(())
        /// ```
        pub fn click(&self, earlier: &[String], point: &str) -> Result<Entry, Error> {
            let position = self.position();
            let earlier = earlier.iter().map(|name| position.read_point(name));
            let earlier = earlier.collect::<Result<Vec<_>, _>>()?;
            let typed = self.click(&earlier, position.read_point(point)?)?;
            let mut entry = Entry::default();
            (entry.clicks, entry.jumped) = (names(&typed.clicks), names(&typed.jumped));
            entry.targets = names(&typed.targets);
            entry.moves = typed.moves.iter().map(|&mv| position.write_move(mv)).collect();
            Ok(entry)
        }

        /// What sets a move apart from the others with the same clicks, as the piece of a promotion.
        pub fn choice(&self, text: &str) -> Result<Message, Error> {
            Ok(self.position().choice(self.read_move(text)?))
        }

        /// The point of the mover's king, if it is in check.
        pub fn point_in_check(&self) -> Option<String> {
            self.position().point_in_check().map(|point| point.to_string())
        }

        /// The scores, in the order of the [sides](Self::sides), in a game that keeps them.
        pub fn scores(&self) -> Option<[u32; 2]> {
            self.position().side_scores()
        }

        /// The highest score that a side can reach, in a game that has such a limit.
        pub fn highest_score(&self) -> Option<u32> {
            self.position().highest_score()
        }

        /// Whether the first side plays alone, as in Shuqi's solitaire.
        pub fn is_played_alone(&self) -> bool {
            self.position().is_played_alone()
        }

        /// The diagram of the present position.
        #[cfg(feature = "diagram")]
        pub fn diagram(&self) -> diagram::Diagram {
            diagram::Diagram::of(self.position())
        }

        /// The way that a move would go, for [`Diagram::trace`](diagram::Diagram::trace). A spoken
        /// Shuqi move goes by the route and the equations that were spoken.
        #[cfg(feature = "diagram")]
        pub fn trace(&self, text: &str) -> Result<diagram::Trace, Error> {
            Ok(written::trace(self.position(), self.read_move(text)?, text))
        }

        /// The way that the last move went.
        #[cfg(feature = "diagram")]
        pub fn last_trace(&self) -> Option<diagram::Trace> {
            Some(self.positions().nth_back(1)?.trace(*self.moves().last()?))
        }

        pub(super) fn duplicate(&self) -> AnyGame {
            AnyGame::erase(self.clone())
        }

        pub(super) fn divide_by(
            &self,
            depth: u8,
            should_stop: &mut dyn FnMut() -> bool,
        ) -> Vec<(String, u64)> {
            let Some(below) = depth.checked_sub(1) else { return Vec::new() };
            let (position, moves) = (self.position(), self.position().legal_moves());
            let counts = moves
                .iter()
                .map_while(|&mv| count(&position.after_unchecked(mv), below, should_stop));
            position.write_moves_as(&moves, P::Style::default()).into_iter().zip(counts).collect()
        }

        /// Each move of the position, with a game of the position after it.
        #[cfg(feature = "parallel")]
        pub(crate) fn children(&self) -> Vec<(String, AnyGame)> {
            let (position, moves) = (self.position(), self.position().legal_moves());
            let games =
                moves.iter().map(|&mv| AnyGame::erase(Game::new(position.after_unchecked(mv))));
            position.write_moves_as(&moves, P::Style::default()).into_iter().zip(games).collect()
        }

        #[cfg(feature = "search")]
        pub(crate) fn run(&self, job: crate::computer::Job<'_>) -> crate::computer::Found {
            job.run(self)
        }

        /// The name of the notation that this game's records are written in.
        #[cfg(feature = "record")]
        pub fn record_notation(&self) -> &'static str {
            P::record_style().name()
        }

        #[cfg(feature = "record")]
        pub(crate) fn to_tree(&self) -> crate::AnyTree {
            crate::AnyTree::erase(record::Tree::from(self))
        }
    }
);

fn names(points: &[impl ToString]) -> Vec<String> {
    points.iter().map(ToString::to_string).collect()
}

/// Perft, unless it is stopped.
fn count<P: Position>(
    position: &P,
    depth: u8,
    should_stop: &mut dyn FnMut() -> bool,
) -> Option<u64> {
    if depth <= 3 {
        return (!should_stop()).then(|| game_core::perft(position, depth));
    }
    position
        .legal_moves()
        .iter()
        .map(|&mv| count(&position.after_unchecked(mv), depth - 1, should_stop))
        .sum()
}
