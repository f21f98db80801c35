//! What Shuqi adds to the replay of a record.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use expr_solver::Equation;
use game_core::{Argument, Coded, Message, MoveError, Position as _, Remark};
use record::{Fault, Format, Opening, Options, Played, Record, Text};

use super::{gap, players, remarks};
use crate::spoken::{Utterance, speak_by};
use crate::{Game, Kind, Position, Reading, Refusal, Rules, Side, messages};

/// Each level allows all that those before it do.
const RISING: [Rules; 4] = [Rules::Grade1, Rules::Standard, Rules::Grade3, Rules::Grade4];

/// A record that fails later than this is not taken for a solitaire.
const MOST_SOLITAIRE_MOVES: usize = 100;

pub(super) fn opening(
    record: &Record,
    options: &Options<Position>,
) -> Result<Opening<Position>, Fault> {
    // A start that the caller gives at the default level leaves the level open.
    let of_start = options.start.map(|start| start.rules).filter(|&it| it != Rules::default());
    let given = options.rules.or(of_start);
    let rules = Position::rules_of(record, given)?;
    let mut options = options.clone().with_rules(rules);
    options.start = options.start.map(|start| Position { rules, ..start });
    let mut opening = Opening::read(record, &options, |_| false)?;
    let Opening { start, notices, .. } = &mut opening;
    if Position::rules_of(record, Some(given.unwrap_or_default()))? != rules {
        let cause = messages::level_inferred(rules);
        notices.push(record.finding(record.place, "level-inferred", cause));
    }
    let is_open = options.start.is_none() && record.tag(Record::POSITION_TAG).is_none();
    if is_open && is_solitaire(start, record) {
        notices.push(record.finding(record.place, "start-assumed", messages::solitaire_assumed()));
        *start = Position::solitaire(rules);
    } else if let Some(first) =
        record.line.moves().next().filter(|it| is_open && is_greens(start, record, it))
    {
        notices.push(record.finding(first.place(), "green-starts", messages::green_starts()));
        start.turn = Side::Green;
    }
    let names = players::without_sides(record);
    if names.len() > 1 && !start.is_solitaire() {
        let cause = messages::sides_unknown(Argument::list(names.iter().map(String::as_str)));
        notices.push(record.finding(record.place, "sides-unknown", cause));
    }
    notices.extend(gap::find(*start, record));
    Ok(opening)
}

/// Whether the words above the moves say that Green starts.
pub(super) fn announces_green(record: &Record) -> bool {
    let said = remarks::heading(record).filter_map(remarks::first_mover).last();
    said.or_else(|| remarks::heading(record).find_map(remarks::left_column)) == Some(Side::Green)
}

/// Whether they name one player and no side, or call the record a solitaire.
pub(super) fn announces_solitaire(record: &Record) -> bool {
    let is_said = |line: &str| line.contains("单人") || line.to_lowercase().contains("solitaire");
    let is_named = players::without_sides(record).len() == 1;
    (is_named || remarks::heading(record).any(is_said))
        && players::of_side(record, Side::Green).is_none()
}

/// A short solitaire is often a legal game of two as well, and then the heading decides.
fn is_solitaire(start: &Position, record: &Record) -> bool {
    let reach = |start: Position| start.reach(record.line.moves().map(Text::as_str));
    announces_solitaire(record)
        && record.stated_result().is_none()
        && !announces_green(record)
        && reach(Position::solitaire(start.rules)) >= reach(*start).max(1)
}

/// The course draws lots for the first move.
fn is_greens(start: &Position, record: &Record, text: &Text) -> bool {
    match start.utterance(text.as_str()) {
        Ok(Utterance::Spoken(speech)) => {
            speech.side.map_or_else(|| announces_green(record), |side| side == Side::Green)
        }
        Ok(Utterance::Plain(mv)) => {
            mv.ends().is_some_and(|(from, _)| start.pieces(Side::Green).contains(from.0))
        }
        Err(_) => false,
    }
}

pub(super) fn evident_rules(record: &Record) -> Rules {
    let (start, levels) = (Position::default(), &RISING[1..]);
    let legs = record.line.moves().flat_map(|text| match start.utterance(text.as_str()) {
        Ok(Utterance::Spoken(speech)) => speech.legs,
        _ => Vec::new(),
    });
    let needs = legs.filter_map(|leg| {
        let numbers: Vec<u64> = leg.digits.into_iter().map(u64::from).collect();
        let equation = leg.steps.into_iter().reduce(Equation::then)?;
        levels.iter().position(|rules| equation.judge(&numbers, rules.level()).value().is_some())
    });
    levels[needs.max().unwrap_or(0)]
}

impl Position {
    /// The move of a text, whether or not its equations are right.
    pub(super) fn hear_text(&self, text: &str) -> Result<Reading, MoveError<Refusal>> {
        self.hear(&self.utterance(text)?)
    }

    /// The lowest of the higher levels at which the move is right as it stands.
    pub(super) fn level_needed(&self, utterance: &Utterance) -> Option<Rules> {
        let mut higher = RISING.into_iter().skip_while(|&rules| rules != self.rules).skip(1);
        higher.find(|&rules| {
            Self { rules, ..*self }.hear(utterance).is_ok_and(|reading| reading.faults.is_empty())
        })
    }

    /// How many of the texts can be played one after another.
    pub(super) fn reach<'a>(mut self, texts: impl Iterator<Item = &'a str>) -> usize {
        let plays = |text: &&str| self.hear_text(text).map(|it| self.play_unchecked(it.mv)).is_ok();
        texts.take_while(plays).count()
    }
}

/// A reading for the replay, with the repair that led to it.
pub(super) fn played(reading: &Reading, repair: Option<Remark>) -> Played<crate::Move> {
    let mut played = Played::new(reading.mv);
    let slips = reading.faults.iter().map(|fault| Remark::new(fault.code(), fault.to_message()));
    played.faults = repair.into_iter().chain(slips).collect();
    played.says_more = reading.route.is_some();
    let is_simple =
        reading.route.as_ref().is_some_and(|it| matches!(it.kind(), Kind::Step | Kind::Hop));
    if is_simple && reading.equations.iter().any(Option::is_some) {
        played.notices.push(Remark::new("needless-equation", messages::needless_equation()));
    }
    let is_spelling = |fault: &Refusal| matches!(fault, Refusal::WrongCharacter { .. });
    played.corrected = match reading.faults.iter().all(is_spelling) {
        true => (!played.faults.is_empty()).then(|| reading.to_string()),
        false => Some(speak_by(reading.mv, reading.proof())),
    };
    played
}

pub(super) fn advice(record: &Record, game: &Game, text: &str) -> Option<Message> {
    let (position, start, ply) = (game.position(), game.start(), game.moves().len() + 1);
    let utterance = position.utterance(text).ok()?;
    let heard = position.hear(&utterance);
    if heard.as_ref().is_ok_and(|reading| reading.faults.is_empty()) {
        return None;
    }
    let fits_solitaire = || {
        let texts = record.line.moves().map(Text::as_str).take(ply);
        *start == Position::initial(start.rules)
            && ply <= MOST_SOLITAIRE_MOVES
            && heard.is_err()
            && Position::solitaire(start.rules).reach(texts) == ply
    };
    let needs_level = position.level_needed(&utterance).map(messages::needs_level);
    needs_level.or_else(|| fits_solitaire().then(messages::is_solitaire))
}
