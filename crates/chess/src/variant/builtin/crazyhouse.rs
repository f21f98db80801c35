//! Crazyhouse: what a side captures, it may drop as its own.

use game_core::{Color, Named};

use super::{EVEN, Position, Variant, usual_standing};
use crate::{Role, evaluate::worth};

pub const CRAZYHOUSE: Variant = Variant { has_drops: true, standing, ..EVEN };

/// A piece in the pocket can go anywhere, which is worth half a pawn more.
fn standing(position: &Position, color: Color) -> i32 {
    let in_pocket = |&role: &Role| i32::from(position.pocket(color, role)) * (worth(role) + 50);
    usual_standing(position, color) + Role::ALL.iter().map(in_pocket).sum::<i32>()
}
