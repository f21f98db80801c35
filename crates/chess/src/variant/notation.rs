//! A variant's FEN, which is chess's with pockets or checks added, and its moves as text.

use alloc::{format, string::String, vec::Vec};
use core::{fmt, iter};

use game_core::{Color, Named, Notation, Position as _, SyntaxError, text};

use super::{Position, Rules, Setup, Variant, messages};
use crate::{
    Bitboard, Fault, FenDialect, Move, MoveError, Piece, PositionError, Role, Square, Style,
    notation::{read::read, write::write},
};

impl Position {
    /// The position as FEN.
    ///
    /// ```
    /// use chess::{FenDialect, prelude::*, variant::{Position, Rules}};
    ///
    /// let position = Position::read_position(Rules::ThreeCheck, "4k3/8/8/8/8/8/8/4KN2 w - - 2+3")?;
    /// assert_eq!(position.to_fen(FenDialect::XFen), "4k3/8/8/8/8/8/8/4KN2 w - - 2+3 0 1");
    /// assert_eq!(position.to_fen(FenDialect::Lichess), "4k3/8/8/8/8/8/8/4KN2 w - - 0 1 +1+0");
    /// # Ok::<(), chess::PositionError>(())
    /// ```
    pub fn to_fen(&self, dialect: FenDialect) -> String {
        Setup::from(self).to_fen(self.rules(), dialect)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_fen(FenDialect::XFen))
    }
}

/// For each symbol of a FEN's board, the square of its piece, if it is one or a `~` after one.
fn squares_of(board: &str) -> impl Iterator<Item = Bitboard> {
    let (mut passed, mut square) = (0_u8, Bitboard::EMPTY);
    board.chars().map(move |symbol| {
        let (length, is_piece) = match symbol {
            '~' => return square,
            '/' => (0, false),
            '1'..='8' => (symbol as u8 - b'0', false),
            _ => (1, true),
        };
        square =
            Square::new(passed ^ 56).filter(|_| is_piece).map_or(Bitboard::EMPTY, Square::to_set);
        passed = passed.saturating_add(length);
        square
    })
}

impl Setup {
    /// The set-up as FEN, whatever its faults.
    pub fn to_fen(&self, rules: Rules, dialect: FenDialect) -> String {
        let (variant, is_lichess) = (rules.variant(), dialect == FenDialect::Lichess);
        let fields = self.chess.first_four_fields(dialect);
        let (board, rest) = fields.split_at(fields.find(' ').unwrap_or(0));
        let mut fen = String::new();
        for (symbol, square) in board.chars().zip(squares_of(board)) {
            fen.push(symbol);
            fen.extend((variant.has_drops && square.intersects(self.promoted)).then_some('~'));
        }
        if variant.has_drops {
            let mut letters = self.pocket_letters();
            if is_lichess {
                letters.iter_mut().for_each(|it| *it = it.chars().rev().collect());
            }
            let [white, black] = letters;
            fen +=
                &if is_lichess { format!("/{white}{black}") } else { format!("[{white}{black}]") };
        }
        let counters = format!("{} {}", self.chess.halfmove_clock, self.chess.fullmove_number);
        match (self.remaining_checks(rules), self.checks) {
            (None, _) => format!("{fen}{rest} {counters}"),
            (_, [white, black]) if is_lichess => format!("{fen}{rest} {counters} +{white}+{black}"),
            (Some([white, black]), _) => format!("{fen}{rest} {white}+{black} {counters}"),
        }
    }

    /// White's and Black's, the strongest first.
    fn pocket_letters(&self) -> [String; 2] {
        [Color::White, Color::Black].map(|color| {
            let letters = |(&role, count): (&Role, u8)| {
                iter::repeat_n(Piece { color, role }.letter(), count.into())
            };
            Role::ALL.iter().zip(self.pockets[color as usize]).rev().flat_map(letters).collect()
        })
    }

    /// Reads a FEN in any dialect, without validating the position. Pockets that are left out are
    /// empty, and checks that are left out have not been given.
    pub fn read(rules: Rules, fen: &str) -> Result<Self, SyntaxError> {
        let (variant, fen) = (rules.variant(), text::tidy("FEN", fen)?);
        let Parts { board, pockets, checks, others } = Parts::of(&fen);
        let mut setup =
            Self::from(crate::Setup::read(&format!("{} {others}", board.replace('~', "")))?);
        for (_, square) in board.chars().zip(squares_of(board)).filter(|it| it.0 == '~') {
            let stray = || SyntaxError::expecting("board", board, messages::piece_before_tilde());
            setup.promoted |= Some(square).filter(|it| it.any()).ok_or_else(stray)?;
        }
        setup.pockets =
            pockets.map(|it| read_pockets(variant, it)).transpose()?.unwrap_or_default();
        setup.checks = checks.map(|it| read_checks(variant, it)).transpose()?.unwrap_or_default();
        Ok(setup)
    }
}

/// A FEN, cut into what chess reads and what it does not.
pub(super) struct Parts<'a> {
    board: &'a str,
    pub pockets: Option<&'a str>,
    pub checks: Option<&'a str>,
    others: String,
}

impl<'a> Parts<'a> {
    pub fn of(fen: &'a str) -> Self {
        let mut fields: Vec<_> = fen.split([' ', '_']).filter(|it| !it.is_empty()).collect();
        let first = if fields.is_empty() { "" } else { fields.remove(0) };
        let bracketed = first.strip_suffix(']').and_then(|it| it.split_once('['));
        let ninth_rank =
            first.rsplit_once('/').filter(|(board, _)| board.matches('/').count() == 7);
        let (board, pockets) = bracketed.or(ninth_rank).unzip();
        // An operation of EPD may have a `+` too, but not among digits alone.
        let is_checks =
            |it: &&str| it.contains('+') && it.chars().all(|c| c == '+' || c.is_ascii_digit());
        let place = [3, 5].into_iter().find(|&place| fields.get(place).is_some_and(is_checks));
        let checks = place.map(|place| fields.remove(place));
        Self { board: board.unwrap_or(first), pockets, checks, others: fields.join(" ") }
    }
}

fn read_pockets(variant: &Variant, field: &str) -> Result<[[u8; 5]; 2], SyntaxError> {
    let malformed = |expected| SyntaxError::in_field(messages::pockets_field(), field, expected);
    if !variant.has_drops {
        return Err(malformed(messages::none_in_this_game()));
    }
    let mut pockets = [[0_u8; 5]; 2];
    for letter in field.chars().filter(|_| field != "-") {
        let piece = Piece::from_letter(letter);
        let count = piece.and_then(|it| pockets[it.color as usize].get_mut(it.role as usize));
        let count = count.ok_or_else(|| malformed(messages::pocket_letters()))?;
        *count = count.saturating_add(1);
    }
    Ok(pockets)
}

/// The checks that have been given.
fn read_checks(variant: &Variant, field: &str) -> Result<[u8; 2], SyntaxError> {
    let malformed = |expected| SyntaxError::in_field(messages::checks_field(), field, expected);
    let all = variant.checks.ok_or_else(|| malformed(messages::none_in_this_game()))?;
    let number = |digits: &str| digits.parse().ok().filter(|&it: &u8| it <= all);
    let checks = match Vec::from_iter(field.split('+'))[..] {
        ["", white, black] => number(white).zip(number(black)),
        [white, black] => number(white).zip(number(black)).map(|(w, b)| (all - w, all - b)),
        _ => None,
    };
    checks.map(Into::into).ok_or_else(|| malformed(messages::check_counts(all)))
}

impl Notation for Position {
    type Fault = Fault;
    type Style = Style;

    fn read_position_waiving(
        rules: Rules,
        text: &str,
        waive: impl FnMut(&Fault) -> bool,
    ) -> Result<Self, PositionError> {
        Setup::read(rules, text)?.validate_waiving(rules, waive)
    }

    fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        read(self, text).map_err(|error| match error {
            MoveError::Illegal(refusal) => MoveError::Illegal(self.truer_for_castling(refusal)),
            other => other,
        })
    }

    fn write_move_as(&self, mv: Move, style: Style) -> String {
        write(self, mv, style)
    }

    fn for_each_move_text(&self, moves: &[Move], visit: impl FnMut(&str)) {
        self.chess.for_each_move_text(moves, visit);
    }

    fn board_text(&self) -> String {
        let mut text = self.chess.board_text();
        if self.variant.has_drops {
            let [white, black] = Setup::from(self).pocket_letters();
            text += &format!("   [{white}] [{black}]\n");
        }
        if let Some([white, black]) = self.remaining_checks {
            text += &format!("   {white}+{black}\n");
        }
        text
    }
}
