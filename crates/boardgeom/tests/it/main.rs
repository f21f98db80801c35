//! Geometry is checked against counts and shapes that are known from the games.

use boardgeom::{Board, Coord, Set32, Set64, Set128, Step, Topology, Transform, hex, square};

const CHESS: Board<u64> = Board::rectangle(Topology::Square, 8, 8);
const GRID: Board<u32> = Board::rectangle(Topology::Grid, 5, 5);
const STAR: Board<u128> = Board::hex_rows(&[1, 2, 3, 4, 11, 10, 9, 8, 9, 10, 11, 4, 3, 2, 1]);
static BETWEEN: [[Set64; 64]; 64] = CHESS.between_table();
static LINE: [[Set64; 64]; 64] = CHESS.line_table();

fn total(table: [Set64; 64]) -> u32 {
    table.iter().map(|set| set.len()).sum()
}

#[test]
fn chess_pieces_have_their_known_numbers_of_moves() {
    assert_eq!(total(CHESS.leap_table(&Step::new(1, 2).reflections())), 336);
    assert_eq!(total(CHESS.leap_table(&square::ALL)), 420);
    assert_eq!(total(CHESS.ray_table(&square::DIAGONAL)), 560);
    assert_eq!(total(CHESS.ray_table(&square::ORTHOGONAL)), 896);
}

#[test]
fn lines_join_only_aligned_points() {
    assert_eq!(LINE[9][18].0, 0x8040_2010_0804_0201);
    assert_eq!(BETWEEN[0][3].0, 0b110);
    assert_eq!(LINE.iter().flatten().filter(|line| line.any()).count(), 560 + 896);
    assert_eq!(GRID.direction(0, 6), None);
    assert_eq!(GRID.direction(10, 0), Some(square::SOUTH));
    assert_eq!(CHESS.row(1).0, 0xff00);
    assert_eq!(CHESS.column(0).0, 0x0101_0101_0101_0101);
}

#[test]
fn a_gap_ends_a_line() {
    let (left_tip, far_left_tip) = (10, 67);
    assert_eq!(STAR.points().len(), 88);
    assert_eq!(STAR.neighbours(left_tip).len(), 2);
    assert_eq!(STAR.direction(left_tip, far_left_tip), None);
    assert_eq!(STAR.ray(left_tip, hex::EAST).len(), 10);
    let holed: Board<u32> =
        Board::new(Topology::Grid, &[Some(Coord::new(0, 0)), None, Some(Coord::new(2, 0))]);
    assert_eq!(holed.line(0, 2), Set32::EMPTY);
    assert_eq!(holed.neighbours(1), Set32::EMPTY);
}

#[test]
fn each_topology_has_its_distance() {
    assert_eq!(CHESS.distance(0, 63), Some(7));
    assert_eq!(GRID.distance(0, 24), Some(8));
    assert_eq!(STAR.distance(0, 87), Some(14));
    assert_eq!(GRID.distance(0, 25), None);
}

#[test]
fn hex_neighbours_are_drawn_one_unit_apart() {
    for point in STAR.points() {
        let (x, y) = STAR.drawing_position(point).unwrap();
        for other in STAR.neighbours(point) {
            let (other_x, other_y) = STAR.drawing_position(other).unwrap();
            assert!(((x - other_x).hypot(y - other_y) - 1.0).abs() < 1e-5);
        }
    }
}

#[test]
fn symmetries_keep_neighbours_together() {
    assert_eq!(CHESS.symmetries().count(), 8);
    assert_eq!(Board::<u32>::hex_rows(&[2, 3, 2]).symmetries().count(), 12);
    assert_eq!(STAR.symmetries().count(), 4);
    for symmetry in STAR.symmetries() {
        for point in STAR.points() {
            let image = symmetry.point(point);
            assert_eq!(symmetry.set(STAR.neighbours(point)), STAR.neighbours(image));
        }
    }
}

#[test]
fn named_transforms_do_what_they_say() {
    let chess = |transform| CHESS.symmetry(transform).unwrap().point(1);
    assert_eq!(chess(Transform::IDENTITY), 1);
    assert_eq!(chess(Transform::MIRROR_FILES), 6);
    assert_eq!(chess(Transform::MIRROR_RANKS), 57);
    assert_eq!(chess(Transform::HALF_TURN), 62);
    let star = |transform| STAR.symmetry(transform).unwrap().point(1);
    assert_eq!(star(Transform::HEX_MIRROR_ACROSS), 2);
    assert_eq!(star(Transform::HEX_MIRROR_ROWS), 85);
    assert_eq!(star(Transform::HALF_TURN), 86);
}

#[test]
fn a_shift_is_the_step_of_every_point() {
    let padded: Board<u64> = Board::padded_rectangle(Topology::Grid, 6, 6, 8);
    for board in [CHESS, padded] {
        for step in square::ALL {
            let shift = board.shift(step).unwrap();
            for point in board.points() {
                assert_eq!(shift.apply(Set64::single(point)).first(), board.step(point, step));
            }
        }
    }
    assert_eq!(STAR.shift(hex::NORTH_EAST), None);
}

#[test]
fn sets_behave_as_sets() {
    let set: Set128 = [3, 64, 127].into_iter().collect();
    assert_eq!(set.iter().rev().collect::<Vec<_>>(), [127, 64, 3]);
    assert_eq!((set.first(), set.last(), set.len()), (Some(3), Some(127), 3));
    assert_eq!(set - Set128::single(64), set.without(64));
    assert_eq!(set ^ set.without_first(), Set128::single(3));
    assert!(set.has_many() && !Set128::single(9).has_many());
    assert!((set & !set).is_empty() && set.is_subset(set | Set128::single(0)));
    assert_eq!(format!("{set:?}"), "{3, 64, 127}");
}

#[test]
#[should_panic(expected = "two points share a place")]
fn a_repeated_place_is_refused() {
    Board::<u32>::new(Topology::Grid, &[Some(Coord::new(1, 1)); 2]);
}

#[test]
#[should_panic(expected = "more bits than the word")]
fn a_board_must_fit_its_word() {
    Board::<u32>::rectangle(Topology::Grid, 6, 6);
}
