//! Finding the moves that leave the number of replies as it is after a pass.

use core::convert::Infallible;

use boardgeom::PointSet;
use game_core::{
    Color,
    cpu::{Avx2, Lanes},
};

use super::sets::{self, FALLING, FILE, RANK, RISING, Slides};
use crate::{
    Bitboard, Position, Role, Square, attacks,
    castling::Castling,
    movegen::{Axes, PawnStep, Sink, list::List, sinks::Unbroken},
    regions::{back_rank, own_rank},
};

/// For each of their roles, the squares that it cannot leave or enter without bearing on our moves.
/// A set may hold more squares than it must.
pub struct Sensitive {
    pawn: Bitboard,
    knight: Bitboard,
    bishop: Bitboard,
    rook: Bitboard,
    king: Bitboard,
}

impl Sensitive {
    #[inline(always)]
    pub fn new(avx2: Avx2, parent: &Position, us: Color) -> Self {
        let (board, king) = (&parent.board, parent.king(us));
        let ours = board.by_color(us);

        // Where our king stands or could go.
        let mut zone = king.to_set() | (attacks::king(king) - ours);
        for rook in Square::all_in(parent.castling_rooks & back_rank(us)) {
            let castling = Castling { king, rook };
            if !castling.way().intersects(ours) {
                zone |= castling.way() | castling.king_path();
            }
        }

        let splat = |set: Bitboard| Lanes::splat(avx2, set.0);
        let slides = Slides::new(avx2, [RANK, FILE, RISING, FALLING], splat(!board.occupied()));
        let (straight, diagonal) = (board.straight.0, board.diagonal.0);
        let sliders = Lanes::new(avx2, [straight, straight, diagonal, diagonal]);
        let (our_sliders, their_sliders) = (sliders & ours.0, sliders & !ours.0);
        let (above_zone, below_zone) = (slides.up(splat(zone)), slides.down(splat(zone)));
        let [rank, file, rising, falling] = sets::lines_through(king);
        let lines = Lanes::new(avx2, [rank.0, file.0, rising.0, falling.0]);
        // Any piece may block a slider of ours, one of theirs that attacks the zone, or a pin.
        let blocking = slides.up(our_sliders)
            | slides.down(our_sliders)
            | above_zone & slides.down(their_sliders)
            | below_zone & slides.up(their_sliders)
            | lines & !(lines & their_sliders).where_zero();
        let [rank, file, rising, falling] = (above_zone | below_zone | lines).to_array();

        let (shifts, pawns) = (attacks::pawn_shifts(us), board.pieces(us, Role::Pawn));
        let captures = |from| shifts.rising.apply(from) | shifts.falling.apply(from);
        let pushes = shifts.forward.apply(pawns);
        let pushes = pushes | shifts.forward.apply(pushes & own_rank(us, 2));
        let blocking = PointSet(blocking.to_array().into_iter().fold(0, |all, lane| all | lane));
        let any = blocking | ours | zone | pushes | captures(pawns);
        // A double step to one of these squares allows en passant.
        let flanked = attacks::pawn_shifts(!us).forward.apply(captures(pawns & own_rank(us, 4)));
        Self {
            pawn: any | captures(zone) | flanked,
            knight: any | PointSet(sets::knight_leaps(splat(zone)).to_array()[0]),
            bishop: any | PointSet(rising | falling),
            rook: any | PointSet(rank | file),
            king: any | PointSet(sets::king_steps(splat(zone)).to_array()[0]),
        }
    }
}

/// Counts the idle moves, and lists the rest.
pub struct WithoutIdle<'a, 'b> {
    pub sensitive: Sensitive,
    pub idle: u32,
    pub list: List<'a, 'b>,
}

impl WithoutIdle<'_, '_> {
    #[inline(always)]
    fn keep(&mut self, targets: Bitboard, kept: Bitboard) -> Bitboard {
        self.idle += (targets - kept).len();
        targets & kept
    }

    #[inline(always)]
    fn of_piece(&mut self, role: Role, from: Square, targets: Bitboard) -> Bitboard {
        let Sensitive { pawn, knight, bishop, rook, king } = self.sensitive;
        let squares = match role {
            Role::Pawn => pawn,
            Role::Knight => knight,
            Role::Bishop => bishop,
            Role::Rook => rook,
            Role::Queen => bishop | rook,
            Role::King => king,
        };
        self.keep(
            targets,
            core::hint::select_unpredictable(from.is_in(squares), Bitboard::FULL, squares),
        )
    }

    #[inline(always)]
    fn of_pawns(&mut self, offset: i32, targets: Bitboard) -> Bitboard {
        let squares = self.sensitive.pawn;
        self.keep(targets, squares | PointSet(squares.0.rotate_left(offset as u32)))
    }
}

impl Sink for WithoutIdle<'_, '_> {
    type Break = Infallible;

    #[inline(always)]
    fn piece(&mut self, role: Role, from: Square, targets: Bitboard) -> Unbroken {
        let targets = self.of_piece(role, from, targets);
        self.list.piece(role, from, targets)
    }

    #[inline(always)]
    fn slider(&mut self, axes: Axes, role: Role, from: Square, targets: Bitboard) -> Unbroken {
        let targets = self.of_piece(role, from, targets);
        self.list.slider(axes, role, from, targets)
    }

    #[inline(always)]
    fn pushes(&mut self, offset: i32, singles: Bitboard, doubles: Bitboard) -> Unbroken {
        let (singles, doubles) =
            (self.of_pawns(offset, singles), self.of_pawns(2 * offset, doubles));
        self.list.pushes(offset, singles, doubles)
    }

    #[inline(always)]
    fn pawns(&mut self, step: PawnStep, targets: Bitboard) -> Unbroken {
        self.list.pawns(step, targets)
    }

    #[inline(always)]
    fn promotions(&mut self, step: PawnStep, targets: Bitboard) -> Unbroken {
        self.list.promotions(step, targets)
    }

    #[inline(always)]
    fn en_passant(&mut self, takers: Bitboard, target: Square) -> Unbroken {
        self.list.en_passant(takers, target)
    }

    #[inline(always)]
    fn castling(&mut self, castling: Castling) -> Unbroken {
        self.list.castling(castling)
    }
}
