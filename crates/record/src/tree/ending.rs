//! How a record says the way that its game ended.
//!
//! At the end of the main line, that is the result and PGN's `Termination`. Its few values cannot
//! tell every end apart, so `Ending` adds the code. Anywhere else it is `[%end CODE WINNER]`.

use game_core::{Coded, Ending, Game, GameOutcome, Named, Outcome};

use crate::{Format, Record, Tag, result::stated_winner};

pub const COMMAND: &str = "end";
const TERMINATION_TAG: &str = "Termination";
const ENDING_TAG: &str = "Ending";

/// Puts an outcome into the tags and the result. `is_declared` says that the moves do not show it.
pub fn state<P: Format>(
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

/// The end that the tags give to `game`, which is the main line. A bare result gives none.
pub fn stated<P: Format>(record: &Record, game: &Game<P>) -> Option<GameOutcome<P>> {
    let winner = stated_winner::<P>(record, game.position().rules())?;
    if let Some(reason) = record.tag(ENDING_TAG).and_then(|code| Ending::from_code(code).ok()) {
        return Some(Outcome { winner, reason });
    }
    // Some sites write a sentence, such as "Ann won on time".
    let termination = record.tag(TERMINATION_TAG).filter(|_| game.outcome().is_none())?;
    let termination = format!(" {}", termination.trim().to_ascii_lowercase());
    let says = |words: &[&str]| words.iter().any(|word| termination.ends_with(word));
    let claim = game.claims().first().copied().map(Ending::Rules);
    let reason = match winner {
        _ if says(&[" time forfeit", " on time", " timeout vs insufficient material"]) => {
            Ending::Timeout
        }
        _ if says(&[" adjudication"]) => Ending::Adjudication,
        Some(_) if says(&[" abandoned", " rules infraction"]) => Ending::Forfeit,
        Some(_) if says(&[" normal", " resignation"]) => Ending::Resignation,
        None if says(&[" agreement"]) => Ending::Agreement,
        None if says(&[" normal"]) => claim.unwrap_or(Ending::Agreement),
        None if says(&[" repetition", " 50-move rule"]) => claim?,
        _ => return None,
    };
    Some(Outcome { winner, reason })
}

pub fn to_operands<P: Format>(Outcome { winner, reason }: GameOutcome<P>) -> String {
    format!("{} {}", reason.code(), winner.map_or("draw", Named::name))
}

pub fn from_operands<P: Format>(operands: &str) -> Option<GameOutcome<P>> {
    let (code, winner) = operands.split_once(' ')?;
    let winner = (winner != "draw").then(|| P::Side::from_name(winner)).transpose().ok()?;
    Some(Outcome { winner, reason: Ending::from_code(code).ok()? })
}
