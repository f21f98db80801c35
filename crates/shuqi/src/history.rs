//! Shuqi has no rule that depends on earlier moves: positions may repeat for ever.

use crate::{Outcome, Position, Reason};

impl game_core::History for Position {
    type Tally = ();

    fn outcome_at_time_call(&self) -> Option<Outcome> {
        Some(Outcome { winner: self.leader(), reason: Reason::TimeCall })
    }
}
