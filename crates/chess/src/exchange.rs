//! Static exchange evaluation.

use crate::{Move, Position, Role, Square, regions::RANKS};

/// The order in which pieces join an exchange.
const CHEAPEST_FIRST: [Role; 6] =
    [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King];

impl Position {
    /// The material that a legal move wins, or loses, if both sides then capture on its square for
    /// as long as that pays. `values` are those of a pawn, knight, bishop, rook and queen.
    ///
    /// Each side takes with its first piece in that order, and of two alike with the one on the
    /// lower square. Pieces behind it then join in. A king takes last, and only what is not
    /// defended. A pawn that takes back on the last rank becomes a queen. Pins and checks are
    /// not seen, and castling is worth 0.
    ///
    /// ```
    /// const VALUES: [i16; 5] = [100, 300, 300, 500, 900];
    ///
    /// let position: chess::Position = "4k3/8/2p5/3p4/4P3/8/8/3RK3 w".parse()?;
    /// assert_eq!(position.static_exchange("e4d5".parse()?, VALUES), 100);
    /// assert_eq!(position.static_exchange("d1d5".parse()?, VALUES), 100 - 500 + 100);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("see", "SEE"))]
    pub fn static_exchange(&self, mv: Move, values: [i16; 5]) -> i32 {
        if self.castling_wing(mv).is_some() {
            return 0;
        }
        let (board, to) = (&self.board, mv.to());
        let value = |role: Role| values.get(role as usize).map_or(0, |&value| i32::from(value));
        let mover = board.role_on(mv.from());
        let mut exposed = mv.promotion().map_or(mover, |promotion| promotion.role());
        let mut balance = value(exposed) - value(mover);
        let mut occupied = board.occupied() - mv.from().to_set();
        if let Some((square, victim)) = self.captured_by(mv) {
            balance += value(victim);
            occupied -= square.to_set();
        }

        // By declining to capture, the mover can make sure of `least`, and the other side can
        // hold it to `most`.
        let (mut least, mut most, mut side) = (i32::MIN, i32::MAX, !self.turn);
        loop {
            let is_mover = side == self.turn;
            let settled = balance.clamp(least, most);
            *(if is_mover { &mut least } else { &mut most }) = settled;
            let attackers = board.attackers_among(to, side, occupied);
            let first_of =
                |role| Some((role, Square::all_in(attackers & board.by_role(role)).next()?));
            let Some((taker, from)) = CHEAPEST_FIRST.into_iter().find_map(first_of) else {
                return settled;
            };
            occupied -= from.to_set();
            if least == most
                || taker == Role::King && board.attackers_among(to, !side, occupied).any()
            {
                return settled;
            }
            let promotes = taker == Role::Pawn && to.is_in(RANKS[0] | RANKS[7]);
            let arrival = if promotes { Role::Queen } else { taker };
            let gain = value(exposed) + value(arrival) - value(taker);
            balance += if is_mover { gain } else { -gain };
            (exposed, side) = (arrival, !side);
        }
    }
}
