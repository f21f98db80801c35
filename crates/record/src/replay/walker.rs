//! The walk through a record's lines.

use game_core::{Coded, GameError, Message, MoveError, Remark, message_of, text::excerpt};

use super::trail::{Spot, Trail};
use super::{Event, Visitor, settle::settle};
use crate::{
    Fault, Format, Item, MAX_NESTING, Opening, Options, Played, Record, Report, Text,
    builder::add_capped, messages,
};

struct Walker<'a, 'v, P: Format> {
    record: &'a Record,
    options: &'a Options<P>,
    opening: &'a Opening<P>,
    trail: Trail<P>,
    visit: Visitor<'v, P>,
    /// How the main line's next moves are to be taken, by a repair.
    planned: std::vec::IntoIter<Played<P::Move>>,
    movers: Vec<P::Side>,
    faults: Vec<Fault>,
    notices: Vec<Fault>,
    first_break: Option<Fault>,
    depth: usize,
    has_passed_draw: bool,
}

/// Where the walk stands in one line.
struct Progress {
    floor: Spot,
    /// Before the last move, which is where a variation starts.
    branch: Spot,
    plies_at_branch: usize,
    plies: usize,
}

/// The report, and the first fault that ended a line. A repair looks at the first `in_step` plies
/// only, since a gap would pass for misprints.
pub fn replay<P: Format>(
    record: &Record,
    options: &Options<P>,
    opening: &Opening<P>,
    in_step: usize,
    mut visit: Visitor<'_, P>,
) -> (Report<P>, Option<Fault>) {
    let mut planned = Vec::new();
    if let Some(sheet) = P::SCORE_SHEET.filter(|_| options.repair) {
        let texts: Vec<_> = record.line.moves().take(in_step).map(Text::as_str).collect();
        planned = sheet.repair_line(&opening.start, &texts);
    }
    Event::Start(&opening.start).show(&mut visit);
    let mut walker = Walker {
        record,
        options,
        opening,
        trail: Trail::new(opening.start.clone()),
        visit,
        planned: planned.into_iter(),
        movers: Vec::new(),
        faults: Vec::new(),
        notices: Vec::new(),
        first_break: None,
        depth: 0,
        has_passed_draw: false,
    };
    let plies = walker.line(&record.line.items, 0);
    let Walker { trail, movers, faults, notices, first_break, .. } = walker;
    (Report { plies, movers, faults, notices, ..Report::of(trail.into_game()) }, first_break)
}

impl<P: Format> Walker<'_, '_, P> {
    /// Plays a line whose first move follows `plies` others, and gives the count at its end.
    fn line(&mut self, items: &[Item], plies: usize) -> usize {
        let floor = self.trail.spot();
        let mut at = Progress { floor, branch: floor, plies_at_branch: plies, plies };
        for (index, item) in items.iter().enumerate() {
            let step = match item {
                Item::Move(text) => self.play(&mut at, text, &items[index + 1..]),
                Item::SetUp(text) => self.set_up(&mut at, text),
                Item::Variation(_) if self.depth == MAX_NESTING => Err(self.record.too_deep()),
                Item::Variation(variation) => {
                    let detour = self.trail.leave(at.branch);
                    Event::Open.show(&mut self.visit);
                    self.depth += 1;
                    self.line(&variation.items, at.plies_at_branch);
                    self.depth -= 1;
                    Event::Close.show(&mut self.visit);
                    self.trail.come_back(detour);
                    Ok(())
                }
                Item::Glyph(_) | Item::Comment(_) => {
                    Event::Note(item).show(&mut self.visit);
                    Ok(())
                }
            };
            if let Err(fault) = step {
                let fault = self.add_fault(fault);
                self.first_break.get_or_insert(fault);
                Event::Unplayed(&items[index..], self.opening).show(&mut self.visit);
                break;
            }
        }
        at.plies
    }

    // This and the next are kept out of the recursive function, whose stack frame must stay small.
    #[inline(never)]
    fn set_up(&mut self, at: &mut Progress, text: &Text) -> Result<(), Fault> {
        let (rules, standard) = (self.opening.start.rules(), self.opening.standard(text.as_str()));
        let whole = self.trail.game().position().complete_set_up(&standard);
        let position = P::read_position_waiving(rules, &whole, |_| self.options.lenient)
            .map_err(|error| self.at(text, at.plies + 1, error.code(), error.to_message()))?;
        Event::SetUp(&position, text.place()).show(&mut self.visit);
        self.trail.jump(position, at.floor, &mut at.branch);
        Ok(())
    }

    #[inline(never)]
    fn play(&mut self, at: &mut Progress, text: &Text, later: &[Item]) -> Result<(), Fault> {
        (at.branch, at.plies_at_branch) = (self.trail.spot(), at.plies);
        let (ply, game) = (at.plies + 1, self.trail.game());
        let watches_draws = self.depth == 0 && !self.has_passed_draw;
        let draw = watches_draws.then(|| game.automatic_draw()).flatten();
        let turn = game.position().turn();
        let skipped = P::SCORE_SHEET
            .and_then(|sheet| sheet.skip_missing_move(game.position(), text.as_str()));
        let null_move = game.position().read_null_move(text.as_str());
        self.movers.extend((self.depth == 0).then_some(turn));
        match null_move {
            None if let Some(after) = skipped => {
                let missing =
                    self.at(text, ply, "missing-move", messages::missing_move(turn.to_message()));
                let missing = self.add_fault(missing.gap());
                self.first_break.get_or_insert(missing);
                Event::Null(&after, text.place()).show(&mut self.visit);
                self.trail.jump(after, at.floor, &mut at.branch);
            }
            Some(Err(refusal)) => {
                return Err(self.quoting(text, ply, refusal.code(), message_of(&refusal)));
            }
            Some(Ok(after)) => {
                Event::Null(&after, text.place()).show(&mut self.visit);
                self.trail.jump(after, at.floor, &mut at.branch);
                self.add_notice(text, ply, "null-move", messages::null_move());
            }
            None => self.play_move(text, later, ply)?,
        }
        if let Some(draw) = draw {
            let message = messages::play_after_draw(draw.to_message());
            self.add_notice(text, ply, "play-after-draw", message);
            self.has_passed_draw = true;
        }
        at.plies = ply;
        Ok(())
    }

    fn play_move(&mut self, text: &Text, later: &[Item], ply: usize) -> Result<(), Fault> {
        let (game, standard) = (self.trail.game(), self.opening.standard(text.as_str()));
        let played = match (self.depth == 0).then(|| self.planned.next()).flatten() {
            Some(planned) => game.play(planned.mv).map(|()| planned),
            None => P::play_recorded(game, &standard),
        };
        let played = played.or_else(|error| self.settle(error, text, later, ply))?;
        if !played.faults.is_empty() {
            self.add_slips(&played, text, ply);
        }
        for notice in &played.notices {
            self.add_notice(text, ply, notice.code, notice.message().clone());
        }
        let corrected = played.corrected.as_deref().filter(|_| self.options.repair);
        let Played { mv, says_more, .. } = played;
        let before = self.trail.game().positions().nth_back(1).expect("a move was just played");
        let written = corrected.unwrap_or(&standard);
        Event::Move { before, mv, written, place: text.place(), says_more, is_exact: false }
            .show(&mut self.visit);
        Ok(())
    }

    /// Plays a refused move after all, if it is ambiguous and the later moves show what it is.
    #[cold]
    fn settle(
        &mut self,
        error: GameError<P>,
        text: &Text,
        later: &[Item],
        ply: usize,
    ) -> Result<Played<P::Move>, Fault> {
        let game = self.trail.game();
        if let GameError::Move(MoveError::Ambiguous { candidates }) = &error
            && self.options.repair
            && let Some(reading) = settle(game.position(), candidates, later, self.opening)
            && let Ok(mv) = game.play_text(reading)
        {
            let repair = Remark::new(error.code(), messages::settled(error.to_message(), reading));
            return Ok(Played { faults: vec![repair], ..Played::new(mv) });
        }
        let advice = P::advice(self.record, game, text.as_str());
        let turn = game.position().turn();
        let mover =
            P::SCORE_SHEET.map_or(turn, |sheet| sheet.mover_of(game.position(), text.as_str()));
        // A side that moves twice in a row shows that the other's move was left out.
        let is_gap = mover != turn && game.outcome().is_none();
        if let Some(last) = self.movers.last_mut().filter(|_| self.depth == 0) {
            *last = mover;
        }
        let fault = self.quoting(text, ply, error.code(), advised(error.to_message(), advice));
        Err(if is_gap { fault.gap() } else { fault })
    }

    /// Notes the faults of the move that was just played.
    #[cold]
    fn add_slips(&mut self, played: &Played<P::Move>, text: &Text, ply: usize) {
        let game = self.trail.game();
        game.undo();
        let mut advice = P::advice(self.record, game, text.as_str());
        game.play(played.mv).expect("the move was played here before");
        for slip in &played.faults {
            let cause = advised(slip.message().clone(), advice.take());
            self.add_fault(self.quoting(text, ply, slip.code, cause));
        }
    }

    fn add_fault(&mut self, fault: Fault) -> Fault {
        let fault = if self.depth > 0 { fault.reworded(messages::in_variation) } else { fault };
        add_capped(&mut self.faults, || fault.clone());
        fault
    }

    fn add_notice(&mut self, text: &Text, ply: usize, kind: &'static str, cause: Message) {
        let notice = self.at(text, ply, kind, cause);
        add_capped(&mut self.notices, || notice);
    }

    fn quoting(&self, text: &Text, ply: usize, kind: &'static str, cause: Message) -> Fault {
        self.at(text, ply, kind, messages::quoting(excerpt(text.as_str()), cause))
    }

    fn at(&self, text: &Text, ply: usize, kind: &'static str, cause: Message) -> Fault {
        self.record.finding(text.place(), kind, cause).at_ply(ply)
    }
}

fn advised(cause: Message, advice: Option<Message>) -> Message {
    match advice {
        Some(advice) => messages::advising(cause, advice),
        None => cause,
    }
}
