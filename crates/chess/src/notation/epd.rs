//! Extended Position Description: a position with operations.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::{fmt, mem};

use game_core::{Notation, SyntaxError, text};

use super::fen::read_counter;
use crate::{Move, MoveError, Position, PositionError, Rules, Setup, messages};

/// A line of EPD. The operations `hmvc` and `fmvn` are kept as the position's counters.
///
/// ```
/// use chess::{Epd, Rules};
///
/// let epd = Epd::read(Rules::Standard, r#"k7/8/1K6/8/8/8/8/7R w - - bm Rh8#; id "mate in 1";"#)?;
/// assert_eq!(epd.operands("id"), ["mate in 1"]);
/// assert_eq!(epd.moves("bm")?[0].to_string(), "h1h8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Epd {
    /// The position.
    pub position: Position,
    /// The operations, in order.
    pub operations: Vec<Operation>,
}

/// An opcode, such as `bm`, with its operands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Operation {
    opcode: String,
    operands: Vec<String>,
}

impl Operation {
    /// An operation. The opcode is a letter followed by letters, digits and underscores.
    pub fn new(opcode: &str, operands: Vec<String>) -> Result<Self, SyntaxError> {
        let is_name = opcode.starts_with(|c: char| c.is_ascii_alphabetic())
            && opcode.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        if !is_name {
            return Err(SyntaxError::in_field(
                messages::opcode(),
                opcode,
                messages::opcode_letters(),
            ));
        }
        Ok(Self { opcode: opcode.into(), operands })
    }

    /// The operations of a line of EPD in any variant, but for those that set its counters.
    pub fn all_in(line: &str) -> Result<Vec<Self>, SyntaxError> {
        text::tidy("EPD", line)?;
        read_operations(split_position(line).1, &mut Setup::empty())
    }

    /// A line of EPD, from the FEN of any variant, and the set-up that has its counters.
    pub fn write_line(fen: &str, operations: &[Self], counters: &Setup) -> String {
        let mut line = String::new();
        write_line(&mut line, fen, operations, counters).ok();
        line
    }

    /// The opcode.
    pub fn opcode(&self) -> &str {
        &self.opcode
    }

    /// The operands, without quotes.
    pub fn operands(&self) -> &[String] {
        &self.operands
    }

    /// Whether the standard has moves for the operands.
    pub fn takes_moves(&self) -> bool {
        ["am", "bm", "pm", "pv", "sm"].iter().any(|it| it.eq_ignore_ascii_case(&self.opcode))
    }
}

impl From<Position> for Epd {
    fn from(position: Position) -> Self {
        Self { position, operations: Vec::new() }
    }
}

/// A line's position, not yet validated, and its operations.
pub(crate) fn read_parts(line: &str) -> Result<(Setup, Vec<Operation>), SyntaxError> {
    text::tidy("EPD", line)?;
    let (fields, rest) = split_position(line);
    let mut setup: Setup = fields.parse()?;
    let operations = read_operations(rest, &mut setup)?;
    Ok((setup, operations))
}

/// The operations, but for those that set the counters of `setup`.
pub(crate) fn read_operations(
    text: &str,
    setup: &mut Setup,
) -> Result<Vec<Operation>, SyntaxError> {
    let mut operations = Vec::new();
    for words in split_operations(text)? {
        match &words[..] {
            [opcode, n] if opcode == "hmvc" => {
                setup.halfmove_clock = read_counter(messages::halfmove_clock(), n)?
            }
            [opcode, n] if opcode == "fmvn" => {
                setup.fullmove_number = read_counter(messages::move_number(), n)?
            }
            [opcode, operands @ ..] => operations.push(Operation::new(opcode, operands.into())?),
            [] => {}
        }
    }
    Ok(operations)
}

/// The text of a line's position, and that of its operations.
pub(crate) fn split_position(line: &str) -> (&str, &str) {
    let mut rest = line;
    for field in 0..7 {
        let next = rest.trim_start();
        let end = next.find(|c: char| c.is_whitespace() || c == ';').unwrap_or(next.len());
        let is_given_checks = next.starts_with('+') && next[1..end].contains('+');
        // Only with three-check's count is there a seventh field.
        let is_number = next.starts_with(|c: char| c.is_ascii_digit())
            && (field < 6 || line[..line.len() - rest.len()].contains('+'));
        if end == 0 || (field >= 4 && !is_number && !is_given_checks) {
            break;
        }
        rest = &next[end..];
    }
    line.split_at(line.len() - rest.len())
}

impl Epd {
    /// Reads a line. FEN's two counters may stand before the operations, as in perft suites.
    pub fn read(rules: Rules, line: &str) -> Result<Self, PositionError> {
        let (setup, operations) = read_parts(line)?;
        Ok(Self { position: setup.validate(rules)?, operations })
    }

    /// The operands of the first operation with this opcode, or none.
    pub fn operands(&self, opcode: &str) -> &[String] {
        let operation = self.operations.iter().find(|operation| operation.opcode == opcode);
        operation.map_or(&[], Operation::operands)
    }

    /// Those operands as moves: each from this position, or for `pv` one after another.
    pub fn moves(&self, opcode: &str) -> Result<Vec<Move>, MoveError> {
        let mut position = self.position;
        let read = |text: &String| match opcode {
            "pv" => position.play_text(text),
            _ => position.read_move(text),
        };
        self.operands(opcode).iter().map(read).collect()
    }
}

/// The words of each operation. A backslash in quotes escapes a quote, a line break or itself.
fn split_operations(text: &str) -> Result<Vec<Vec<String>>, SyntaxError> {
    let (mut operations, mut words) = (Vec::new(), Vec::new());
    let mut characters = text.chars().peekable();
    while let Some(first) = characters.next() {
        let mut word = String::new();
        match first {
            ';' => operations.push(mem::take(&mut words)),
            _ if first.is_whitespace() => {}
            '"' => loop {
                let unclosed =
                    || SyntaxError::in_field(messages::operand(), &word, messages::closing_quote());
                let character = match characters.next().ok_or_else(unclosed)? {
                    '"' => break words.push(word),
                    '\\' => match characters.next_if(|next| "\"\\nr".contains(*next)) {
                        Some('n') => '\n',
                        Some('r') => '\r',
                        escaped => escaped.unwrap_or('\\'),
                    },
                    other => other,
                };
                word.push(character);
            },
            _ => {
                word.push(first);
                while let Some(next) = characters.next_if(|&c| c != ';' && !c.is_whitespace()) {
                    word.push(next);
                }
                words.push(word);
            }
        }
    }
    operations.push(words);
    Ok(operations)
}

impl fmt::Display for Epd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_line(f, &self.position.to_string(), &self.operations, &Setup::from(&self.position))
    }
}

/// Writes a FEN with operations in place of its counters, which are taken from `counters`.
fn write_line(
    f: &mut dyn fmt::Write,
    fen: &str,
    operations: &[Operation],
    counters: &Setup,
) -> fmt::Result {
    f.write_str(fen.rsplitn(3, ' ').last().unwrap_or(fen))?;
    for operation @ Operation { opcode, operands } in operations {
        write!(f, " {opcode}")?;
        let takes_strings =
            opcode == "id" || matches!(opcode.as_bytes(), [b'c' | b'v', b'0'..=b'9']);
        for operand in operands {
            let is_special = |c: char| c.is_whitespace() || "\";\\".contains(c);
            let is_bare = operation.takes_moves()
                || operand.chars().all(|c| c.is_ascii_digit() || "+-.".contains(c));
            if takes_strings || !is_bare || operand.is_empty() || operand.contains(is_special) {
                let escapes = [('\\', "\\\\"), ('"', "\\\""), ('\n', "\\n"), ('\r', "\\r")];
                let escaped = escapes
                    .iter()
                    .fold(operand.to_string(), |text, (raw, escape)| text.replace(*raw, escape));
                write!(f, " \"{escaped}\"")?;
            } else {
                write!(f, " {operand}")?;
            }
        }
        f.write_str(";")?;
    }
    match (counters.halfmove_clock, counters.fullmove_number.max(1)) {
        (0, 1) => Ok(()),
        (halfmoves, fullmoves) => write!(f, " hmvc {halfmoves}; fmvn {fullmoves};"),
    }
}
