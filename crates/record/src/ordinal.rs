//! Move numbers: `第一步：`, `第一 `, `1、` and their like.

use chinese_number::{ChineseCase, ChineseVariant, from_u16_to_chinese};

const DIGITS: [char; 10] = ['零', '一', '二', '三', '四', '五', '六', '七', '八', '九'];
const UNITS: [(char, usize); 3] = [('千', 1000), ('百', 100), ('十', 10)];

/// Long enough for any move number, and short enough not to overflow.
const MOST_CHARACTERS: usize = 8;

/// A number in Chinese, up to 9,999.
pub fn chinese(number: usize) -> String {
    let small = u16::try_from(number).ok().filter(|&number| number <= 9999);
    let (script, case) = (ChineseVariant::Simple, ChineseCase::Lower);
    small.map_or_else(|| number.to_string(), |it| from_u16_to_chinese(script, case, it))
}

/// Takes a number in either script off the front.
fn number(text: &str) -> Option<(usize, &str)> {
    let (mut total, mut pending, mut rest) = (0usize, 0usize, text);
    for character in text.chars().take(MOST_CHARACTERS) {
        let digit = DIGITS.iter().position(|&digit| digit == character);
        if let Some(digit) = digit.or(character.to_digit(10).map(|digit| digit as usize)) {
            pending = pending * 10 + digit;
        } else if let Some((_, size)) = UNITS.iter().find(|unit| unit.0 == character) {
            total =
                core::mem::take(&mut pending).max(1).saturating_mul(*size).saturating_add(total);
        } else {
            break;
        }
        rest = &rest[character.len_utf8()..];
    }
    (rest.len() < text.len()).then_some((total.saturating_add(pending), rest))
}

/// A move number at the start of some text.
#[derive(Debug)]
pub struct Marker<'a> {
    /// The number.
    pub number: usize,
    /// Whether it says 步 or the like, and so can be nothing else.
    pub is_certain: bool,
    /// The text after it and its punctuation.
    pub rest: &'a str,
}

/// The move number that `text` starts with. Full-width characters must have been folded.
pub fn marker(text: &str) -> Option<Marker<'_>> {
    let (number, rest, is_certain) = if let Some(ordinal) = text.strip_prefix('第') {
        let (number, rest) = number(ordinal.strip_prefix(' ').unwrap_or(ordinal))?;
        let spaced = rest.strip_prefix(' ').unwrap_or(rest);
        let unit = ["步", "手", "着", "回合"].iter().find_map(|unit| spaced.strip_prefix(unit));
        (number, unit.unwrap_or(rest), unit.is_some())
    } else if let Some(bracketed) = text.strip_prefix('(') {
        let (number, rest) = number(bracketed)?;
        (number, rest.strip_prefix(')')?, false)
    } else {
        let (number, rest) = number(text)?;
        (number, rest.strip_prefix(['、', '.', ')', ':', ',', ' '])?, false)
    };
    let punctuation = rest.chars().take(MOST_PUNCTUATION).take_while(|&it| " :;,、.".contains(it));
    Some(Marker { number, is_certain, rest: &rest[punctuation.map(char::len_utf8).sum()..] })
}

const MOST_PUNCTUATION: usize = 32;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_written_in_chinese_and_read_back() {
        let written = [1, 10, 14, 20, 23, 105, 110, 1001].map(chinese);
        assert_eq!(
            written,
            ["一", "十", "十四", "二十", "二十三", "一百零五", "一百一十", "一千零一"]
        );
        for count in 1..12_000 {
            assert_eq!(number(&chinese(count)), Some((count, "")));
        }
    }
}
