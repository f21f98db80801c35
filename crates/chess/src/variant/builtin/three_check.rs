//! Three-check: the third check wins.

use game_core::Color;

use super::{EVEN, Position, Variant, has_bare_king, usual_standing};

pub const THREE_CHECK: Variant =
    Variant { checks: Some(3), cannot_win: has_bare_king, standing, ..EVEN };

fn standing(position: &Position, color: Color) -> i32 {
    let remaining = position.remaining_checks().map_or(1, |it| it[color as usize].max(1));
    usual_standing(position, color) + 900 / i32::from(remaining)
}
