use draughts::{MoveEntry, Rules::*, prelude::*};

use crate::position;

#[test]
#[ignore = "slow"]
fn every_route_can_be_entered_hop_by_hop() {
    for start in crate::tricky_positions().into_iter().filter(|start| start.count_moves() < 100) {
        for mv in start.legal_moves() {
            for route in start.routes(mv, usize::MAX) {
                let mut entry = MoveEntry::new(&start, mv.from()).unwrap();
                let mut entered = None;
                for landing in route.landings() {
                    assert!(entered.is_none() && entry.next_squares().contains(&landing));
                    entered = entry.hop(landing).unwrap();
                }
                assert_eq!((entered, entry.entered()), (Some(mv), &route));
                assert_eq!(entry.next_squares(), []);
            }
        }
    }
}

#[test]
fn a_wrong_pick_or_hop_names_the_rule() {
    let start = position(Brazilian, "W:WKa1,h2,g1,a7:Bc3,f6,g3,b8,f4");
    let square = |name| Brazilian.read_square(name).unwrap();
    let pick = |name| MoveEntry::new(&start, square(name));
    assert_eq!(pick("g1").unwrap_err().code(), "capture-required");
    assert_eq!(pick("c3").unwrap_err().code(), "opponents-piece");

    let mut entry = pick("a1").unwrap();
    assert_eq!(entry.next_squares(), [square("e5"), square("d4")]);
    assert_eq!(entry.hop(square("b2")).unwrap_err().code(), "capture-required");
    assert_eq!(entry.hop(square("d4")), Ok(None));
    assert_eq!(entry.hop(square("c5")).unwrap_err().code(), "no-such-capture");
    assert!(entry.back() && !entry.back());

    let crowded = position(Russian, "W:Wa1,b2:Bh8");
    assert_eq!(MoveEntry::new(&crowded, square("a1")).unwrap_err().code(), "immobile");
}
