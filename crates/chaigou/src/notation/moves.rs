//! Reading and writing moves.

use alloc::{
    format,
    string::{String, ToString},
};
use core::cmp::Ordering;

use game_core::{Position as _, SyntaxError, text};

use crate::{Move, Point, Position, Refusal, Side, Style, messages};

/// The names of the pieces. Fonts and input methods offer several circles.
const NAMES: [(&str, Side); 9] = [
    ("豺狗", Side::Jackals),
    ("●", Side::Jackals),
    ("⬤", Side::Jackals),
    ("⚫", Side::Jackals),
    ("村民", Side::Villagers),
    ("○", Side::Villagers),
    ("◯", Side::Villagers),
    ("〇", Side::Villagers),
    ("⚪", Side::Villagers),
];

/// What stands between the points of a legal move.
fn sign(side: Side, mv: Move, style: Style) -> char {
    let (from, to) = (mv.from(), mv.to());
    match (style, to.rank().cmp(&from.rank())) {
        (Style::Plain, _) if mv.is_capture() => 'x',
        (Style::Plain, _) => '-',
        (Style::Short, Ordering::Greater) => '↑',
        (Style::Short, Ordering::Less) => '↓',
        (Style::Short, Ordering::Equal) if to.file() > from.file() => '→',
        (Style::Short, Ordering::Equal) => '←',
        (_, Ordering::Less) => '落',
        (_, Ordering::Equal) => '平',
        (_, Ordering::Greater) if side == Side::Villagers => '退',
        (Style::Traditional, Ordering::Greater) => '進',
        (Style::Simplified, Ordering::Greater) => '进',
    }
}

fn style_of(sign: char) -> Option<Style> {
    match sign {
        '-' | 'x' => Some(Style::Plain),
        '↑' | '↓' | '→' | '←' => Some(Style::Short),
        '進' | '退' | '落' | '平' => Some(Style::Traditional),
        '进' => Some(Style::Simplified),
        _ => None,
    }
}

pub fn write(side: Side, mv: Move, style: Style) -> String {
    let names = match style {
        Style::Plain => return mv.to_string(),
        Style::Short => ["●", "○"],
        Style::Traditional | Style::Simplified => ["豺狗", "村民"],
    };
    let (name, sign) = (names[side as usize], sign(side, mv, style));
    format!("{name}{}{sign}{}", mv.from(), mv.to()).to_ascii_uppercase()
}

/// A move with what its text claims about it.
pub struct Written {
    pub mv: Move,
    named: Option<Side>,
    /// A dash, or no sign at all, claims nothing.
    sign: Option<(char, Style)>,
}

impl Written {
    pub fn read(text: &str) -> Result<Self, SyntaxError> {
        let text = text::tidy("move", text)?;
        let squeezed = text.trim_end_matches(['!', '?']).replace(' ', "").replace(['X', '×'], "x");
        Self::read_squeezed(&squeezed)
            .ok_or_else(|| SyntaxError::expecting("move", &text, messages::a_move()))
    }

    fn read_squeezed(text: &str) -> Option<Self> {
        let named = NAMES.iter().find(|(name, _)| text.starts_with(name));
        let (from, rest) = Point::split_off(&text[named.map_or(0, |(name, _)| name.len())..])?;
        let sign = rest.chars().next().and_then(|sign| Some((sign, style_of(sign)?)));
        let (to, rest) = Point::split_off(&rest[sign.map_or(0, |(sign, _)| sign.len_utf8())..])?;
        rest.is_empty().then_some(Self {
            mv: Move::new(from, to),
            named: named.map(|&(_, side)| side),
            sign: sign.filter(|&(sign, _)| sign != '-'),
        })
    }

    pub fn is_plain(&self) -> bool {
        self.named.is_none()
            && self.sign.is_none_or(|(sign, _)| sign == 'x' && self.mv.is_capture())
    }

    /// The move, if it is legal and all that the text claims is true.
    pub fn check(self, position: &Position) -> Result<Move, Refusal> {
        let (mv, point) = (self.mv, self.mv.from());
        if let Some(named) = self.named.filter(|&named| position.piece_at(point) == Some(!named)) {
            return Err(Refusal::WrongPiece { point, named });
        }
        position.check_move(mv)?;
        match self.sign.map(|(written, style)| (written, sign(position.turn, mv, style))) {
            Some((written, expected)) if written != expected => {
                Err(Refusal::WrongDirection { mv, written, expected })
            }
            _ => Ok(mv),
        }
    }
}
