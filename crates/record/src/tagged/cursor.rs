//! Turning offsets in the reader's buffer into lines and columns.

use crate::Place;

/// A place in the reader's buffer. It only moves forward, so no text is counted twice.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    pub offset: usize,
    pub place: Place,
}

impl Cursor {
    pub fn advance(&mut self, buffer: &str, offset: usize) -> Place {
        let Some(passed) = buffer.get(self.offset..offset) else { return self.place };
        let bytes = passed.as_bytes();
        let mut last_line = passed;
        if let Some(last_break) = memchr::memrchr2(b'\n', b'\r', bytes) {
            let is_lone = |&at: &usize| buffer.as_bytes().get(self.offset + at + 1) != Some(&b'\n');
            let lone_returns = memchr::memchr_iter(b'\r', bytes).filter(is_lone).count();
            let line = self.place.line + memchr::memchr_iter(b'\n', bytes).count() + lone_returns;
            self.place = Place { line, column: 1 };
            last_line = &passed[last_break + 1..];
        }
        self.place.column += last_line.chars().count();
        self.offset = offset;
        self.place
    }
}

/// A cursor for many short steps. Along a line of ASCII, a step is an addition.
#[derive(Clone, Copy)]
pub struct Stepper<'a> {
    /// The buffer.
    text: &'a str,
    cursor: Cursor,
    /// From the cursor up to here, each byte is a column.
    plain_end: usize,
}

impl<'a> Stepper<'a> {
    pub fn new(text: &'a str, cursor: Cursor) -> Self {
        Self { text, cursor, plain_end: cursor.offset }
    }

    #[inline(always)]
    pub fn advance(&mut self, offset: usize) -> Place {
        if offset > self.plain_end {
            self.leave_plain_text(offset);
        }
        let Cursor { offset: last, place } = &mut self.cursor;
        place.column += offset.saturating_sub(*last);
        *last = offset.max(*last);
        *place
    }

    fn leave_plain_text(&mut self, offset: usize) {
        let bytes = self.text.as_bytes();
        while offset > self.plain_end {
            let length = match bytes[self.plain_end..offset] {
                [b'\n', ..] => 1,
                [b'\r', b'\n', ..] => 2,
                _ => 0,
            };
            if length == 0 {
                self.cursor.advance(self.text, offset);
            } else {
                let place = Place { line: self.cursor.place.line + 1, column: 1 };
                self.cursor = Cursor { offset: self.plain_end + length, place };
            }
            self.plain_end = self.cursor.offset + printable_length(&bytes[self.cursor.offset..]);
        }
    }
}

/// How many printable ASCII characters `bytes` starts with. A long line is counted in parts.
#[inline]
fn printable_length(bytes: &[u8]) -> usize {
    const MOST_BYTES: usize = 1024;
    super::lanes::prefix_length(&bytes[..bytes.len().min(MOST_BYTES)], |it| it.within(b' ', b'~'))
}
