//! Shuqi has no rule that depends on earlier moves: positions may repeat for ever.

use crate::Position;

impl game_core::History for Position {
    type Tally = ();
}
