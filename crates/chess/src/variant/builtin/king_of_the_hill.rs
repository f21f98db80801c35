//! King of the Hill: a king that reaches the centre wins.

use game_core::{Color, Outcome, Position as _};

use super::{EVEN, Position, Variant, usual_standing};
use crate::{Reason, Role, Square, evaluate::centrality, regions::CENTRE, variant::Ending};

pub const KING_OF_THE_HILL: Variant = Variant { goal, standing, ..EVEN };

fn goal(position: &Position) -> Option<Ending> {
    let (kings, last) = (position.board().by_role(Role::King) & CENTRE, !position.turn());
    let winner = if kings.intersects(position.pieces(last)) { last } else { !last };
    kings.any().then_some(Outcome::win(winner, Reason::Hill))
}

fn standing(position: &Position, color: Color) -> i32 {
    let kings = Square::all_in(position.board().pieces(color, Role::King));
    usual_standing(position, color) + kings.map(|it| 8 * centrality(it).pow(2)).sum::<i32>()
}
