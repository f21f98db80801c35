//! Positions as bytes.

use alloc::{format, vec::Vec};

use crate::{Notation, PositionError, SyntaxError, messages};

const FIELD: &str = "stored position";

/// A game whose positions have a compact form, which every later release reads.
///
/// ```
/// use chess::{Position, Rules};
/// use game_core::Compact;
///
/// let bytes = Position::default().to_bytes();
/// assert_eq!(bytes.len(), 31);
/// assert_eq!(Position::from_bytes(Rules::Standard, &bytes)?, Position::default());
/// assert!(Position::from_bytes(Rules::Standard, &bytes[..30]).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Compact: Notation {
    /// The position as bytes, without its rules.
    fn to_bytes(&self) -> Vec<u8>;

    /// Reads and validates such bytes. Waivable faults are waived, so that every position that
    /// could be stored opens again.
    fn from_bytes(rules: Self::Rules, bytes: &[u8]) -> Result<Self, PositionError<Self::Fault>>;
}

/// Takes the fields of a compact form off its front, for [`Compact::from_bytes`].
#[derive(Clone, Debug)]
pub struct ByteReader<'a>(&'a [u8]);

impl<'a> ByteReader<'a> {
    /// A reader at the start of `bytes`.
    pub const fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    /// The next `N` bytes.
    pub fn take<const N: usize>(&mut self) -> Result<[u8; N], SyntaxError> {
        let (taken, rest) = self
            .0
            .split_first_chunk()
            .ok_or_else(|| SyntaxError::expecting(FIELD, "", messages::more_bytes()))?;
        self.0 = rest;
        Ok(*taken)
    }

    /// Fails if any bytes are left.
    pub fn finish(self) -> Result<(), SyntaxError> {
        match self.0 {
            [] => Ok(()),
            _ => {
                Err(SyntaxError::expecting(FIELD, &format!("{:02x?}", self.0), messages::the_end()))
            }
        }
    }
}
