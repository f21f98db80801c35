//! The writer.

use super::{Reader, Syntax, proofread::is_plainly_alone, tag_line, words};
use crate::{
    Fault, Item, Line, MAX_GAME_BYTES, MAX_NESTING, Record, Source, Text, ensure_reads_back,
};

const LINE_WIDTH: usize = 79;

/// Writes a record so that it reads back the same, with a blank line after it.
///
/// `first_ply` numbers the moves: 0 starts at `1.`, and 1 at `1...`. The moves are not checked,
/// but text that would not read back as one move is refused, as is a record that was read with
/// faults. PDN ends each game with `*`, so its result goes into the Result tag.
pub fn write(record: &Record, syntax: Syntax, first_ply: u64) -> Result<String, Fault> {
    write_numbered(record, syntax, first_ply, |_| 0)
}

/// The same, with `ply_of` to give the first ply after each position that is set up in mid-game.
pub fn write_numbered(
    record: &Record,
    syntax: Syntax,
    first_ply: u64,
    ply_of: impl Fn(&str) -> u64,
) -> Result<String, Fault> {
    // The numbers are made anew.
    if let Some(fault) = record.faults.iter().find(|fault| fault.kind != "misnumbered") {
        return Err(fault.clone());
    }
    let text = String::with_capacity(32 * record.tags.len() + 8 * record.line.items.len());
    let mut writer = Writer { record, syntax, ply_of: &ply_of, text, column: 0, is_glued: false };
    let result = record.result.as_ref().map_or("*", Text::as_str);
    let ending =
        if syntax == Syntax::Pdn { "*" } else { words::result(result, syntax).unwrap_or("*") };
    let tagged = record.tag("Result");
    for tag in &record.tags {
        writer.tag(tag.name(), tag.value());
    }
    if result != ending && tagged.is_none() && !result.contains(['\n', '\r']) {
        writer.tag("Result", result);
    }
    if !writer.text.is_empty() {
        writer.text.push('\n');
    }
    writer.line(&record.line, first_ply, 0)?;
    if result != ending && tagged.is_some_and(|tagged| tagged != result) {
        writer.comment(result);
    }
    writer.word(ending);
    writer.text.push_str("\n\n");
    let reader = || Reader::new(Source::of_text(&writer.text), syntax);
    let is_sure = record.reads_back && writer.text.len() <= MAX_GAME_BYTES;
    if !is_sure && !is_plainly_alone(record, reader()) {
        ensure_reads_back(record, reader())?;
    }
    Ok(writer.text)
}

struct Writer<'a> {
    record: &'a Record,
    syntax: Syntax,
    ply_of: &'a dyn Fn(&str) -> u64,
    text: String,
    column: usize,
    /// Whether the next word follows without a space, as after `(`.
    is_glued: bool,
}

impl Writer<'_> {
    fn tag(&mut self, name: &str, value: &str) {
        self.text.extend(["[", name, " \"", &tag_line::escape(value), "\"]\n"]);
    }

    fn line(&mut self, line: &Line, mut ply: u64, depth: usize) -> Result<(), Fault> {
        let (mut needs_number, mut branch) = (true, ply);
        for item in &line.items {
            match item {
                Item::Move(text) => {
                    self.numbered_move(text.as_str(), ply, needs_number);
                    (branch, ply) = (ply, ply.saturating_add(1));
                }
                Item::Glyph(glyph) => self.word(&format!("${glyph}")),
                Item::Comment(comment) => self.comment(comment),
                Item::SetUp(text) => {
                    self.word(&format!("/FEN \"{}\"/", text.as_str()));
                    ply = (self.ply_of)(text.as_str());
                }
                Item::Variation(variation) => {
                    if depth == MAX_NESTING {
                        return Err(self.record.too_deep());
                    }
                    self.word("(");
                    self.is_glued = true;
                    self.line(variation, branch, depth + 1)?;
                    self.is_glued = true;
                    self.word(")");
                }
            }
            needs_number = match item {
                Item::Move(_) => false,
                Item::Glyph(_) => needs_number,
                _ => true,
            };
        }
        Ok(())
    }

    fn numbered_move(&mut self, word: &str, ply: u64, needs_number: bool) {
        let dots = match ply % 2 {
            0 => ". ",
            _ if needs_number => "... ",
            _ => return self.word(word),
        };
        let mut digits = itoa::Buffer::new();
        self.numbered_word([digits.format(ply / 2 + 1), dots], word);
    }

    fn comment(&mut self, comment: &str) {
        let comment = words::hide_braces(words::with_line_feeds(comment));
        let comment = comment.trim();
        if comment.is_empty() {
            return;
        }
        if comment.len() + 2 <= LINE_WIDTH && !comment.contains('\n') {
            return self.word(&["{", comment, "}"].concat());
        }
        let indent = |line| if is_unsafe_start(line) { "\n " } else { "\n" };
        let text: String = comment.split('\n').flat_map(|line| [indent(line), line]).collect();
        let text = format!("{{{}}}", text.trim_start());
        match self.syntax {
            Syntax::Pgn if !self.record.keeps_lines => {
                self.word(&text.split('\n').map(wrapped).collect::<Vec<_>>().join("\n"))
            }
            _ => self.word(&text),
        }
    }

    fn word(&mut self, word: &str) {
        self.numbered_word([], word);
    }

    /// A word, on one line with the ASCII parts of its number.
    #[inline(always)]
    fn numbered_word<const N: usize>(&mut self, number: [&str; N], word: &str) {
        let is_plain = word.bytes().all(|byte| matches!(byte, b' '..=b'~'));
        let first_line = || word.split('\n').next().map_or(0, |first| first.chars().count());
        let width = number.iter().map(|part| part.len()).sum::<usize>()
            + if is_plain { word.len() } else { first_line() };
        let gap = usize::from(!std::mem::take(&mut self.is_glued));
        if self.column > 0 && self.column + gap + width > LINE_WIDTH {
            self.text.push('\n');
            self.column = 0;
        } else if self.column > 0 && gap > 0 {
            self.text.push(' ');
            self.column += 1;
        }
        self.text.extend(number);
        self.text.push_str(word);
        self.column += width;
        if !is_plain && let Some((_, last)) = word.rsplit_once('\n') {
            self.column = last.chars().count();
        }
    }
}

/// Whether a line of a comment that starts so could open a game, or be skipped.
fn is_unsafe_start(line: &str) -> bool {
    line.starts_with('%') || line.strip_prefix('[').and_then(tag_line::opening).is_some()
}

/// A line of a comment, broken at spaces if it is too long for PGN. A command stays on one line.
fn wrapped(line: &str) -> String {
    let (mut text, mut column, mut rest) = (String::new(), 0, line);
    while !rest.is_empty() {
        let mut is_command = false;
        let may_break = |&(at, character): &(usize, char)| {
            is_command = character != ']' && (is_command || rest[at..].starts_with("[%"));
            let next = &rest[at + character.len_utf8()..];
            at > 0
                && character == ' '
                && !is_command
                && next.starts_with(|it| it != ' ')
                && !is_unsafe_start(next)
        };
        let piece;
        (piece, rest) =
            rest.split_at(rest.char_indices().find(may_break).map_or(rest.len(), |it| it.0));
        let width = piece.chars().count();
        if column > 0 && column + width > LINE_WIDTH {
            text.extend(["\n", &piece[1..]]);
            column = width - 1;
        } else {
            text.push_str(piece);
            column += width;
        }
    }
    text
}
