//! The generator against the reference.

use draughts::prelude::*;
use draughts::{
    Board, Color, Criterion, Kings, Lifting, Piece, Position, Priority, Role, Rules, Setup,
};
use game_core::conformance::Kit;
use proptest::{prelude::*, sample::select};

use crate::reference::{agrees_with_reference, within_reach};

/// Any pieces on any squares, from a nearly empty board to a crowded one.
pub fn scattered(variants: impl Strategy<Value = Rules>) -> impl Strategy<Value = Position> {
    let squares = prop::collection::vec((0..100u8, 0..100u8, 0..100u8), 72);
    let shares = (5..70u8, 5..60u8, select(&[0, 10, 50, 100u8][..]));
    (variants, select(Color::ALL), shares, squares).prop_map(
        |(variant, turn, (filled, own, kings), dice)| {
            let (mut setup, board) = (Setup::empty(), variant.board());
            setup.turn = turn;
            for (square, dice) in board.squares(board.all()).zip(dice) {
                let color = if dice.1 < own { turn } else { !turn };
                let role = if dice.2 < kings { Role::King } else { Role::Man };
                setup.pieces.extend((dice.0 < filled).then_some((square, Piece { color, role })));
            }
            setup.validate_waiving(variant, |_| true).unwrap()
        },
    )
}

/// Any options on any board.
pub fn own_rows() -> impl Strategy<Value = Rules> {
    use Criterion::*;
    let kinds = [Board::dark, Board::mirrored, Board::full];
    let sizes = || (4..=12).flat_map(|width| (4..=12).map(move |height| (width, height)));
    let boards = kinds.map(|kind| Vec::from_iter(sizes().filter_map(|(x, y)| kind(x, y))));
    let kings = [Kings::Step, Kings::Fly, Kings::FlyAndHalt, Kings::FlyAndHaltBehindKing];
    let liftings = [Lifting::AtEnd, Lifting::AtOnce, Lifting::AtOnceWithoutTurningBack];
    let criteria = vec![MostPieces, GreatestValue, ByKing, MostKings, KingsEarliest];
    let criteria = prop::collection::vec(select(criteria), 0..4);
    let options = (any::<[bool; 4]>(), select(kings.to_vec()), select(liftings.to_vec()), criteria);
    (select(boards.concat()), options).prop_filter_map("unfit", |(board, options)| {
        let (flags, kings, lifting, criteria) = options;
        let mut row = *Rules::International.row();
        (row.name, row.board, row.rows_of_men) = ("own", board, board.height() / 2 - 1);
        let it = &mut row.movement;
        [
            it.men_capture_backwards,
            it.men_capture_kings,
            it.captures_eight_ways,
            it.crowns_in_passing,
        ] = flags;
        (it.kings, it.lifting, it.priority) = (kings, lifting, Priority::new(criteria.leak()));
        Rules::new(Box::leak(Box::new(row))).ok()
    })
}

proptest! {
    #![proptest_config(crate::seeded::config(1, 8_000))]

    #[test]
    fn scattered_positions_of_the_classic_variants_agree(position in scattered(select(&Rules::ALL[..5]))) {
        agrees_with_reference(&position);
    }

    #[test]
    fn scattered_positions_of_other_variants_agree(position in scattered(select(&Rules::ALL[5..]))) {
        agrees_with_reference(&within_reach(position));
    }

    #[test]
    fn scattered_positions_of_any_row_agree(position in scattered(own_rows())) {
        agrees_with_reference(&within_reach(position));
    }
}

#[test]
fn played_positions_agree() {
    for &variant in Rules::ALL {
        let kit = Kit::new(Position::initial(variant)).with_games(8).with_plies(160);
        kit.positions().iter().for_each(agrees_with_reference);
    }
}

#[test]
fn tricky_positions_agree() {
    crate::tricky_positions().iter().for_each(agrees_with_reference);
}

#[test]
fn the_slowest_positions_of_the_classic_variants_agree() {
    for row in crate::rows(include_str!("../data/slowest.tsv")) {
        // The reference could not follow every route of the others.
        let Some(&rules) = Rules::ALL[..5].iter().find(|it| it.name() == row[0]) else { continue };
        agrees_with_reference(&crate::position(rules, row[1]));
    }
}
