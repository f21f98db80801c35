//! The colour of a mark.

use std::{fmt, str::FromStr};

use game_core::SyntaxError;

use crate::messages;

/// The colour of an arrow or a highlight. It is read from one of the four names that records have,
/// `green`, `red`, `yellow` and `blue`, or from CSS's `#rgb`, `#rgba`, `#rrggbb` or `#rrggbbaa`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Paint(u32);

impl Paint {
    pub(crate) const BLUE: Self = Self(0x1b62_d6ff);
    pub(crate) const HIGHLIGHT: Self = Self(0xffd2_1fff);
}

impl FromStr for Paint {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let paint = match text {
            "green" => Some(Self(0x1f8a_3bff)),
            "red" => Some(Self(0xc62a_22ff)),
            "yellow" => Some(Self(0xe89c_00ff)),
            "blue" => Some(Self::BLUE),
            _ => text.strip_prefix('#').and_then(read_code),
        };
        paint.ok_or_else(|| SyntaxError::in_field(messages::color(), text, messages::a_color()))
    }
}

fn read_code(digits: &str) -> Option<Paint> {
    let (base, factor) = match digits.len() {
        3 | 4 => (256, 17),
        6 | 8 => (16, 1),
        _ => return None,
    };
    let add = |value: u32, digit: char| Some(value * base + digit.to_digit(16)? * factor);
    let value = digits.chars().try_fold(0, add)?;
    Some(Paint(if digits.len().is_multiple_of(3) { value << 8 | 0xff } else { value }))
}

impl fmt::Display for Paint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 & 0xff {
            0xff => write!(f, "#{:06x}", self.0 >> 8),
            _ => write!(f, "#{:08x}", self.0),
        }
    }
}
