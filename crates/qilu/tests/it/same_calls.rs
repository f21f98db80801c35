//! The calls that are not in a trait have the same shape in every game.

use qilu::prelude::*;

macro_rules! same_calls {
    ($($game:ident),+) => {$(
        #[test]
        fn $game() {
            use qilu::$game::{Position, Rules, Setup};

            let (rules, start) = (Rules::default(), Position::default());
            assert_eq!(Setup::default().validate(rules), Ok(start));
            assert_eq!(Setup::default().validate_waiving(rules, |_| false), Ok(start));
            assert_eq!(Setup::default(), Setup::from(&start));
            assert_ne!(Setup::default(), Setup::empty());
            assert_eq!(start.to_string().parse(), Ok(start));

            let placed = start.placed_pieces();
            for side in [start.turn(), start.turn().opponent()] {
                let count = placed.iter().filter(|piece| piece.side == side).count();
                assert_eq!(start.pieces(side).iter().count(), count);
            }
        }
    )+};
}

same_calls!(chaigou, chess, draughts, shuqi);
