//! The rules of chess and its variants, written to be read: an array of squares, no tables and no
//! bitboards.
//!
//! A move is legal if the piece moves that way and the mover's king is not attacked afterwards.

use chess::{
    Color, Move, Piece, Position, Promotion, Reason, Role, Rules, Setup, Square, prelude::*,
    variant,
};
use game_core::Outcome;

type Place = (i8, i8);

const STRAIGHT: [Place; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
const DIAGONAL: [Place; 4] = [(1, 1), (-1, 1), (-1, -1), (1, -1)];
const LEAPS: [Place; 8] = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];
const HILL: [Place; 4] = [(3, 3), (3, 4), (4, 3), (4, 4)];
const PROMOTIONS: [Promotion; 4] =
    [Promotion::Queen, Promotion::Rook, Promotion::Bishop, Promotion::Knight];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Chess,
    Crazyhouse,
    Atomic,
    Antichess,
    Horde,
    ThreeCheck,
    KingOfTheHill,
    RacingKings,
}

impl Kind {
    pub fn of(rules: variant::Rules) -> Self {
        match rules.name().trim_end_matches("960") {
            "crazyhouse" => Self::Crazyhouse,
            "atomic" => Self::Atomic,
            "antichess" => Self::Antichess,
            "horde" => Self::Horde,
            "three-check" => Self::ThreeCheck,
            "king-of-the-hill" => Self::KingOfTheHill,
            "racing-kings" => Self::RacingKings,
            other => panic!("the reference does not know {other}"),
        }
    }
}

#[derive(Clone)]
pub struct Reference {
    kind: Kind,
    is_chess960: bool,
    pieces: [[Option<Piece>; 8]; 8],
    turn: Color,
    castling_rooks: Vec<Place>,
    /// The square that a pawn has just passed, whether or not it can be taken.
    passed: Option<Place>,
    halfmoves: u16,
    fullmoves: u16,
    /// Crazyhouse's pieces in hand, of both sides.
    pockets: Vec<Piece>,
    /// Crazyhouse's pieces that were pawns.
    promoted: Vec<Place>,
    /// Three-check's checks that White and Black have yet to give.
    checks_left: [u8; 2],
}

fn place(square: Square) -> Place {
    (square.file() as i8, square.rank() as i8)
}

fn square((file, rank): Place) -> Square {
    Square::from_coords(file as u8, rank as u8).unwrap()
}

fn places() -> impl Iterator<Item = Place> {
    (0..8).flat_map(|file| (0..8).map(move |rank| (file, rank)))
}

fn on_board(&(file, rank): &Place) -> bool {
    (0..8).contains(&file) && (0..8).contains(&rank)
}

fn touch(one: Place, other: Place) -> bool {
    (one.0 - other.0).abs() <= 1 && (one.1 - other.1).abs() <= 1
}

fn forward(color: Color) -> i8 {
    if color == Color::White { 1 } else { -1 }
}

fn home_rank(color: Color) -> i8 {
    if color == Color::White { 0 } else { 7 }
}

/// The first field of a FEN.
fn board_fen(state: &Reference) -> String {
    let mut text = String::new();
    for place in (0..8).rev().flat_map(|rank| (0..8).map(move |file| (file, rank))) {
        text.push(state.at(place).map_or('1', Piece::letter));
        text += if state.promoted.contains(&place) { "~" } else { "" };
        text += if place.0 == 7 && place.1 > 0 { "/" } else { "" };
    }
    (2..=8).rev().fold(text, |text, run| text.replace(&"1".repeat(run), &run.to_string()))
}

/// A FEN's castling rights, with the rooks named by their files.
fn castling_fen(mut rooks: Vec<Place>) -> String {
    rooks.sort_by_key(|&(file, rank)| (rank, -file));
    let right = |(file, rank)| char::from(if rank == 0 { b'A' } else { b'a' } + file as u8);
    if rooks.is_empty() { "-".into() } else { rooks.into_iter().map(right).collect() }
}

/// What a position of chess and one of a variant have in common.
macro_rules! common_fields {
    ($position:ident) => {
        Reference {
            kind: Kind::Chess,
            is_chess960: $position.rules().name().ends_with("960"),
            pieces: std::array::from_fn(|file| {
                std::array::from_fn(|rank| {
                    $position.board().piece_at(square((file as i8, rank as i8)))
                })
            }),
            turn: $position.turn(),
            castling_rooks: Square::all_in($position.castling_rooks()).map(place).collect(),
            passed: $position.en_passant().map(place),
            halfmoves: $position.halfmove_clock(),
            fullmoves: $position.fullmove_number(),
            pockets: Vec::new(),
            promoted: Vec::new(),
            checks_left: [3; 2],
        }
    };
}

impl Reference {
    pub fn of(position: &Position) -> Self {
        common_fields!(position)
    }

    pub fn of_variant(position: &variant::Position) -> Self {
        let mut pockets = Vec::new();
        for &color in Color::ALL {
            for &role in &Role::ALL[..5] {
                pockets.extend((0..position.pocket(color, role)).map(|_| Piece { color, role }));
            }
        }
        Self {
            kind: Kind::of(position.rules()),
            pockets,
            promoted: Square::all_in(position.promoted()).map(place).collect(),
            checks_left: position.remaining_checks().unwrap_or([3; 2]),
            ..common_fields!(position)
        }
    }

    pub fn to_position(&self) -> Position {
        let mut setup = Setup::empty();
        places().for_each(|place| setup.board.set(square(place), self.at(place)));
        setup.turn = self.turn;
        setup.castling_rooks =
            self.castling_rooks.iter().map(|&rook| square(rook).index()).collect();
        setup.en_passant = self.passed.map(square);
        (setup.halfmove_clock, setup.fullmove_number) = (self.halfmoves, self.fullmoves);
        let rules = if self.is_chess960 { Rules::Chess960 } else { Rules::Standard };
        setup.validate_waiving(rules, |_| true).unwrap()
    }

    /// The FEN, with the castling rooks named by their files.
    pub fn to_shredder_fen(&self) -> String {
        let mut board = board_fen(self);
        if self.kind == Kind::Crazyhouse {
            let mut pockets: Vec<_> = self.pockets.iter().map(|piece| piece.letter()).collect();
            pockets.sort_by_key(|&letter| "QRBNPqrbnp".find(letter));
            board += &format!("[{}]", String::from_iter(pockets));
        }
        let is_taken = |&passed: &Place| {
            let takes = |mv: Move| self.role_at(place(mv.from())) == Some(Role::Pawn);
            self.moves().iter().any(|&(mv, _)| mv.to() == square(passed) && takes(mv))
        };
        let [white, black] = self.checks_left;
        format!(
            "{board} {} {} {} {}{} {}",
            if self.turn == Color::White { 'w' } else { 'b' },
            castling_fen(self.castling_rooks.clone()),
            self.passed.filter(is_taken).map_or("-".into(), |passed| square(passed).to_string()),
            if self.kind == Kind::ThreeCheck { format!("{white}+{black} ") } else { String::new() },
            self.halfmoves,
            self.fullmoves,
        )
    }

    /// Each legal move, with the state after it.
    pub fn moves(&self) -> Vec<(Move, Reference)> {
        if self.goal().is_some() { Vec::new() } else { self.moves_before_goal() }
    }

    /// The end of a game in which there is no move.
    pub fn outcome(&self) -> Option<Outcome<Color, Reason>> {
        let is_mate = || self.is_in_check(self.turn) && self.moves_before_goal().is_empty();
        self.moves().is_empty().then(|| match self.goal() {
            Some(Outcome { winner, .. }) if winner == Some(!self.turn) && is_mate() => {
                Outcome::win(!self.turn, Reason::Checkmate)
            }
            Some(outcome) => outcome,
            None if self.kind == Kind::Antichess => Outcome::win(self.turn, Reason::NoMoves),
            None if self.is_in_check(self.turn) => Outcome::win(!self.turn, Reason::Checkmate),
            None => Outcome::draw(Reason::Stalemate),
        })
    }

    /// The end of the game by the variant's own rule.
    fn goal(&self) -> Option<Outcome<Color, Reason>> {
        let has_pieces = |color| self.pieces_of(color).next().is_some();
        let has_arrived = |state: &Self, color| state.king(color).is_some_and(|king| king.1 == 7);
        let won_if = |reason, has_won: &dyn Fn(Color) -> bool| {
            let winner = [self.turn, !self.turn].into_iter().find(|&color| has_won(color));
            winner.map(|winner| Outcome::win(winner, reason))
        };
        match self.kind {
            Kind::Chess | Kind::Crazyhouse => None,
            Kind::Atomic => {
                won_if(Reason::Explosion, &|it| self.king(it).is_some() && self.king(!it).is_none())
            }
            Kind::Antichess => won_if(Reason::NoPieces, &|color| !has_pieces(color)),
            Kind::Horde => won_if(Reason::NoPieces, &|it| it == Color::Black && !has_pieces(!it)),
            Kind::ThreeCheck if self.checks_left == [0, 0] => Some(Outcome::draw(Reason::Checks)),
            Kind::ThreeCheck => won_if(Reason::Checks, &|it| self.checks_left[it.index()] == 0),
            Kind::KingOfTheHill => {
                won_if(Reason::Hill, &|it| self.king(it).is_some_and(|king| HILL.contains(&king)))
            }
            Kind::RacingKings if Color::ALL.iter().all(|&color| has_arrived(self, color)) => {
                Some(Outcome::draw(Reason::Race))
            }
            Kind::RacingKings => won_if(Reason::Race, &|color| {
                let draws = |(_, after): &(Move, Self)| has_arrived(after, Color::Black);
                let may_answer = color == Color::White && self.turn == Color::Black;
                has_arrived(self, color)
                    && !(may_answer && self.moves_before_goal().iter().any(draws))
            }),
        }
    }

    fn moves_before_goal(&self) -> Vec<(Move, Reference)> {
        let mut moves = [self.castlings(), self.drops()].concat();
        let mut promotions = PROMOTIONS.to_vec();
        promotions.extend((self.kind == Kind::Antichess).then_some(Promotion::King));
        for (from, piece) in self.pieces_of(self.turn) {
            for to in self.destinations(from, piece) {
                let (origin, target) = (square(from), square(to));
                if piece.role == Role::Pawn && to.1 == home_rank(!self.turn) {
                    moves.extend(promotions.iter().map(|&promotion| {
                        let after = self.after(from, to, piece, promotion.role());
                        (Move::promoting(origin, target, promotion), after)
                    }));
                } else {
                    moves
                        .push((Move::new(origin, target), self.after(from, to, piece, piece.role)));
                }
            }
        }
        moves.retain(|(_, after)| self.allows(after));
        let captures = |(_, after): &(Move, Self)| after.piece_count() < self.piece_count();
        if self.kind == Kind::Antichess && moves.iter().any(captures) {
            moves.retain(captures);
        }
        if self.kind == Kind::ThreeCheck {
            for (_, after) in &mut moves {
                after.checks_left[self.turn.index()] -= u8::from(after.is_in_check(after.turn));
            }
        }
        moves
    }

    /// Whether a move may leave the kings so.
    fn allows(&self, after: &Reference) -> bool {
        let is_safe = |color| !after.is_in_check(color);
        match self.kind {
            Kind::Atomic => {
                after.king(self.turn).is_some() == self.king(self.turn).is_some()
                    && is_safe(self.turn)
            }
            Kind::RacingKings => is_safe(Color::White) && is_safe(Color::Black),
            _ => is_safe(self.turn),
        }
    }

    pub fn is_in_check(&self, color: Color) -> bool {
        self.king(color).is_some_and(|king| match self.kind {
            Kind::Antichess => false,
            // To blow up the other king wins, even out of check.
            Kind::Atomic if self.king(!color).is_none_or(|other| touch(king, other)) => false,
            _ => self.is_attacked(king, !color),
        })
    }

    /// Whether each pawn stands behind another, with nothing to capture. A capture counts even if
    /// a king forbids it for now, where lichess would draw.
    pub fn are_pawns_locked(&self) -> bool {
        [self.clone(), self.next_turn(false)].iter().all(|state| {
            let mut pawns = state.pieces_of(state.turn).filter(|(_, it)| it.role == Role::Pawn);
            pawns.all(|(from, pawn)| {
                let ahead = (from.0, from.1 + forward(state.turn));
                on_board(&ahead)
                    && state.role_at(ahead) == Some(Role::Pawn)
                    && state.destinations(from, pawn).is_empty()
            })
        })
    }

    pub fn piece_count(&self) -> usize {
        places().filter_map(|place| self.at(place)).count()
    }

    fn at(&self, (file, rank): Place) -> Option<Piece> {
        self.pieces[file as usize][rank as usize]
    }

    fn put(&mut self, (file, rank): Place, piece: Option<Piece>) {
        self.pieces[file as usize][rank as usize] = piece;
    }

    fn role_at(&self, place: Place) -> Option<Role> {
        self.at(place).map(|piece| piece.role)
    }

    fn pieces_of(&self, color: Color) -> impl Iterator<Item = (Place, Piece)> {
        let pieces = places().filter_map(|place| Some((place, self.at(place)?)));
        pieces.filter(move |(_, piece)| piece.color == color)
    }

    fn king(&self, color: Color) -> Option<Place> {
        places().find(|&place| self.at(place) == Some(Piece { color, role: Role::King }))
    }

    fn attacks(&self, (file, rank): Place, piece: Piece) -> Vec<Place> {
        let ahead = forward(piece.color);
        let (steps, range) = match piece.role {
            Role::Pawn => (vec![(-1, ahead), (1, ahead)], 1),
            Role::Knight => (LEAPS.to_vec(), 1),
            Role::Bishop => (DIAGONAL.to_vec(), 7),
            Role::Rook => (STRAIGHT.to_vec(), 7),
            Role::Queen => ([STRAIGHT, DIAGONAL].concat(), 7),
            Role::King => ([STRAIGHT, DIAGONAL].concat(), 1),
        };
        let mut attacked = Vec::new();
        for (across, up) in steps {
            for place in
                (1..=range).map(|n| (file + n * across, rank + n * up)).take_while(on_board)
            {
                attacked.push(place);
                if self.at(place).is_some() {
                    break;
                }
            }
        }
        attacked
    }

    fn is_attacked(&self, target: Place, by: Color) -> bool {
        self.pieces_of(by).any(|(from, piece)| self.attacks(from, piece).contains(&target))
    }

    fn destinations(&self, from: Place, piece: Piece) -> Vec<Place> {
        let mut destinations = self.attacks(from, piece);
        destinations.retain(|&to| match self.at(to) {
            Some(other) => other.color != piece.color,
            None => piece.role != Role::Pawn || self.passed == Some(to),
        });
        if piece.role == Role::Pawn {
            let ahead = forward(piece.color);
            let rank = (from.1 - home_rank(piece.color)).abs();
            let range = if rank == 1 || rank == 0 && self.kind == Kind::Horde { 2 } else { 1 };
            let file = (1..=range).map(|n| (from.0, from.1 + n * ahead));
            destinations.extend(file.take_while(|to| on_board(to) && self.at(*to).is_none()));
        }
        destinations
    }

    fn after(&self, from: Place, to: Place, piece: Piece, becomes: Role) -> Reference {
        let is_pawn = piece.role == Role::Pawn;
        let taken_at = if is_pawn && self.passed == Some(to) { (to.0, from.1) } else { to };
        let taken = self.role_at(taken_at);
        let mut after = self.next_turn(is_pawn || taken.is_some());
        if is_pawn && (to.1 - from.1).abs() == 2 && from.1 != home_rank(piece.color) {
            after.passed = Some((from.0, (from.1 + to.1) / 2));
        }
        after.remove(from);
        after.remove(taken_at);
        after.put(to, Some(Piece { role: becomes, ..piece }));
        if self.kind == Kind::Crazyhouse {
            let pocketed = if self.promoted.contains(&to) { Some(Role::Pawn) } else { taken };
            after.pockets.extend(pocketed.map(|role| Piece { role, ..piece }));
            after
                .promoted
                .extend((becomes != piece.role || self.promoted.contains(&from)).then_some(to));
        }
        if self.kind == Kind::Atomic && taken.is_some() {
            for place in places().filter(|&place| touch(place, to)) {
                if place == to || after.role_at(place) != Some(Role::Pawn) {
                    after.remove(place);
                }
            }
        }
        after
    }

    /// Lifts a piece, with the castling rights that depend on it.
    fn remove(&mut self, place: Place) {
        let king = self.at(place).filter(|piece| piece.role == Role::King);
        let is_kings = |rook: Place| king.is_some_and(|king| rook.1 == home_rank(king.color));
        self.castling_rooks.retain(|&rook| rook != place && !is_kings(rook));
        self.promoted.retain(|&promoted| promoted != place);
        self.put(place, None);
    }

    fn drops(&self) -> Vec<(Move, Reference)> {
        let mut drops = Vec::new();
        for &role in Role::ALL {
            let piece = Piece { color: self.turn, role };
            let Some(index) = self.pockets.iter().position(|&it| it == piece) else { continue };
            let ranks = if role == Role::Pawn { 1..=6 } else { 0..=7 };
            for to in places().filter(|&to| self.at(to).is_none() && ranks.contains(&to.1)) {
                let mut after = self.next_turn(role == Role::Pawn);
                after.put(to, Some(piece));
                after.pockets.remove(index);
                drops.push((Move::dropping(role, square(to)).unwrap(), after));
            }
        }
        drops
    }

    /// The king ends on the g or c file with the rook inside it. Both ways must be clear, and the
    /// king may not be in check where it starts or on a square that it crosses.
    fn castlings(&self) -> Vec<(Move, Reference)> {
        let Some(king) = self.king(self.turn) else { return Vec::new() };
        let rank = home_rank(self.turn);
        let is_checked_on = |place| {
            let mut moved = self.clone();
            moved.put(king, None);
            moved.put(place, self.at(king));
            moved.is_in_check(self.turn)
        };
        let span = |from: i8, to: i8| (from.min(to)..=from.max(to)).map(move |file| (file, rank));
        let mut castlings = Vec::new();
        for &rook in self.castling_rooks.iter().filter(|rook| rook.1 == rank) {
            let (king_file, rook_file) = if rook.0 > king.0 { (6, 5) } else { (2, 3) };
            let mut ways = span(king.0, king_file).chain(span(rook.0, rook_file));
            let is_clear =
                ways.all(|place| place == king || place == rook || self.at(place).is_none());
            let mut crossed = span(king.0, king_file).filter(|place| place.0 != king_file);
            if !is_clear || is_checked_on(king) || crossed.any(is_checked_on) {
                continue;
            }
            let mut after = self.next_turn(false);
            after.remove(king);
            after.remove(rook);
            after.put((king_file, rank), self.at(king));
            after.put((rook_file, rank), self.at(rook));
            let target = if self.is_chess960 { rook } else { (king_file, rank) };
            castlings.push((Move::new(square(king), square(target)), after));
        }
        castlings
    }

    fn next_turn(&self, resets_clock: bool) -> Reference {
        Reference {
            turn: !self.turn,
            passed: None,
            halfmoves: if resets_clock { 0 } else { self.halfmoves + 1 },
            fullmoves: self.fullmoves + u16::from(self.turn == Color::Black),
            ..self.clone()
        }
    }
}
