//! Telling encodings apart by their bytes.

use super::{Encoding, Offsets};

/// UTF-16 without a byte order mark shows in the zero bytes of its ASCII characters.
pub fn utf16(start: &[u8]) -> Option<Encoding> {
    let sample = &start[..start.len().min(4096)];
    memchr::memchr(0, sample)?;
    let zeros = |offset| sample.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    let stands_out = |many: usize, few: usize| many > 4 * few && 40 * many > sample.len();
    if stands_out(odd, even) {
        Some(Encoding::Utf16Le)
    } else {
        stands_out(even, odd).then_some(Encoding::Utf16Be)
    }
}

/// Decodes line by line. A line that does not show its encoding takes that of those around it.
pub struct Guesser {
    /// The caller's word for every line that is not UTF-8.
    given: Option<Encoding>,
    /// The last legacy encoding that a line showed.
    legacy: Option<Encoding>,
    /// Whether a line has shown UTF-8 since then.
    is_in_utf8: bool,
}

impl Guesser {
    pub fn new(given: Option<Encoding>) -> Self {
        Self { given, legacy: given, is_in_utf8: false }
    }

    /// Goes on at a game whose first legacy text, if it has any, was read as `guess`.
    pub fn resume(&mut self, guess: Option<Encoding>) {
        let guess = guess.filter(|guess| guess.is_legacy());
        (self.legacy, self.is_in_utf8) = (self.given.or(guess), guess.is_none());
    }

    pub fn decode(&mut self, chunk: &[u8], text: &mut String, offsets: &mut Offsets) {
        let may_be_chinese = self.legacy == Some(Encoding::Gb18030) && !self.is_in_utf8;
        let valid = encoding_rs::UTF_8.decode_without_bom_handling_and_without_replacement(chunk);
        if let Some(valid) = valid.as_deref().filter(|it| !may_be_chinese || it.is_ascii()) {
            self.is_in_utf8 = self.is_in_utf8 || !valid.is_ascii();
            return offsets.copy(valid, text);
        }
        let lines = || chunk.split_inclusive(|&byte| byte == b'\n' || byte == b'\r');
        let invalid: Vec<u8> =
            lines().filter(|line| str::from_utf8(line).is_err()).flatten().copied().collect();
        let usual = *self.legacy.get_or_insert_with(|| Votes::of(&invalid).likeliest(&invalid));
        let mut legacy = usual;
        for line in lines() {
            match str::from_utf8(line) {
                Ok(valid) if valid.is_ascii() => offsets.copy(valid, text),
                // Short GB18030 lines can pass for UTF-8.
                Ok(valid)
                    if legacy != Encoding::Gb18030
                        || self.is_in_utf8
                        || runs(line).any(is_surely_utf8) =>
                {
                    self.is_in_utf8 = true;
                    offsets.copy(valid, text);
                }
                _ => {
                    let is_mixed = runs(line).any(is_surely_utf8);
                    let foreign =
                        runs(line).filter(|run| !is_mixed || str::from_utf8(run.bytes).is_err());
                    legacy = self
                        .given
                        .or(Votes::count(foreign).sure(line))
                        .unwrap_or_else(|| fallback(legacy, line));
                    self.is_in_utf8 = false;
                    decode_line(line, legacy, is_mixed, text, offsets);
                }
            }
        }
        self.legacy = Some(legacy);
    }
}

/// The encoding of the lines before, unless this one cannot be in it.
fn fallback(legacy: Encoding, line: &[u8]) -> Encoding {
    if legacy == Encoding::Gb18030 && !is_chinese(line) {
        Votes::of(line).likeliest(line)
    } else {
        legacy
    }
}

fn decode_line(
    line: &[u8],
    legacy: Encoding,
    is_mixed: bool,
    text: &mut String,
    offsets: &mut Offsets,
) {
    for part in line.chunk_by(|left, right| !is_mixed || left.is_ascii() == right.is_ascii()) {
        match str::from_utf8(part) {
            Ok(valid) if is_mixed => offsets.copy(valid, text),
            _ => offsets.decode((&mut legacy.decoder(), legacy), part, true, text),
        }
    }
}

/// Bytes beyond ASCII, with what stands around them.
#[derive(Clone, Copy)]
struct Run<'a> {
    bytes: &'a [u8],
    /// Whether they are part of a word in ASCII letters.
    is_in_word: bool,
}

fn runs(line: &[u8]) -> impl Iterator<Item = Run<'_>> {
    let mut at = 0;
    line.chunk_by(|left, right| left.is_ascii() == right.is_ascii()).filter_map(move |bytes| {
        let (before, after) = (&line[..at], &line[at + bytes.len()..]);
        at += bytes.len();
        // One letter after it may be a file, as in 马f3, and `x` a capture.
        let goes_on = matches!(after, [b'a'..=b'w' | b'y' | b'z', b'a'..=b'z', ..] if !after.get(2).is_some_and(u8::is_ascii_digit));
        let is_in_word = before.last().is_some_and(u8::is_ascii_alphabetic) || goes_on;
        (!bytes.is_ascii()).then_some(Run { bytes, is_in_word })
    })
}

/// Whether a run is UTF-8 that hardly any text in another encoding would happen to be.
fn is_surely_utf8(run: Run) -> bool {
    let Ok(text) = str::from_utf8(run.bytes) else { return false };
    let all = |range: std::ops::RangeInclusive<char>| text.chars().all(|it| range.contains(&it));
    run.is_in_word && all('À'..='ž')
        || all('Ѐ'..='ӿ') && text.len() >= 8
        || text.chars().all(|it| it.len_utf8() >= 3 || "½±×÷²³".contains(it)) && text.len() != 2
}

fn is_chinese(bytes: &[u8]) -> bool {
    encoding_rs::GB18030.decode_without_bom_handling_and_without_replacement(bytes).is_some()
}

/// Bytes of text that is not UTF-8, by what they look like.
///
/// Accented Latin letters stand alone or inside ASCII words. Cyrillic ones form whole words, with
/// capitals only at the start or throughout. Chinese characters are pairs that keep no such order.
#[derive(Default)]
struct Votes {
    latin: usize,
    cyrillic: usize,
    other: usize,
    /// Of the first two, those that could hardly be anything else.
    in_words: usize,
    in_small_letters: usize,
}

impl Votes {
    fn of(bytes: &[u8]) -> Self {
        Self::count(runs(bytes))
    }

    fn count<'a>(runs: impl Iterator<Item = Run<'a>>) -> Self {
        let mut votes = Self::default();
        for Run { bytes, is_in_word } in runs {
            let length = bytes.len();
            if length == 1 || length == 2 && is_in_word {
                votes.latin += length;
                votes.in_words += usize::from(is_in_word && length == 1 && bytes[0] >= 0xc0);
            } else if is_cyrillic_word(bytes) {
                votes.cyrillic += length;
                votes.in_small_letters +=
                    usize::from(length > 2 && (bytes[1] >= 0xe0 || length % 2 == 1));
            } else {
                votes.other += length;
            }
        }
        votes
    }

    fn likeliest(&self, bytes: &[u8]) -> Encoding {
        let Self { latin, cyrillic, other, .. } = *self;
        if latin > cyrillic + other {
            Encoding::Windows1252
        } else if other > 0 && is_chinese(bytes) && (self.in_small_letters == 0 || other > cyrillic)
        {
            Encoding::Gb18030
        } else if cyrillic >= other {
            Encoding::Windows1251
        } else if other > 4 * (latin + cyrillic) && other > 16 {
            Encoding::Gb18030
        } else {
            Encoding::Windows1252
        }
    }

    /// The likeliest, if one line is enough to show it.
    fn sure(&self, line: &[u8]) -> Option<Encoding> {
        Some(self.likeliest(line)).filter(|encoding| match encoding {
            Encoding::Windows1252 => self.in_words > 0,
            Encoding::Windows1251 => self.in_small_letters > 0,
            _ => self.other >= 4,
        })
    }
}

fn is_cyrillic_word(run: &[u8]) -> bool {
    let is_capital = |&byte: &u8| matches!(byte, 0xc0..=0xdf | 0xa8 | 0xb2 | 0xaf | 0xaa);
    let is_small = |&byte: &u8| matches!(byte, 0xe0..=0xff | 0xb8 | 0xb3 | 0xbf | 0xba);
    let is_punctuation = |&byte: &u8| matches!(byte, 0x84 | 0x85 | 0x93..=0x97 | 0xab | 0xbb);
    let start = run.iter().take_while(|byte| is_punctuation(byte)).count();
    let end = run.len() - run[start..].iter().rev().take_while(|byte| is_punctuation(byte)).count();
    match &run[start..end] {
        [] => false,
        // Two bytes are as likely to be one Chinese character.
        [first, second] => is_small(first) && is_small(second),
        word @ [first, rest @ ..] => {
            word.iter().all(is_capital)
                || ((is_capital(first) || is_small(first)) && rest.iter().all(is_small))
        }
    }
}
