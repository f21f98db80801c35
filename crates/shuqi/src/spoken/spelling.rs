//! The ways in which children spell a spoken move.

use alloc::{string::String, vec::Vec};

use super::parse::digit;

/// Spellings that are right, each with the one that the parser knows.
const VARIANTS: [(&str, &str); 20] = [
    ("進", "进"),
    ("鄰", "邻"),
    ("號", "号"),
    ("紅", "红"),
    ("綠", "绿"),
    ("兩", "两"),
    ("歸", "归"),
    ("連", "连"),
    ("加上", "+"),
    ("加", "+"),
    ("减去", "-"),
    ("减", "-"),
    ("減", "-"),
    ("乘以", "×"),
    ("乘", "×"),
    ("除以", "÷"),
    ("除", "÷"),
    ("等于", "="),
    ("等於", "="),
    ("零", "0"),
];

/// A character, those of the same sound, and what must stand before or else after them.
const HOMOPHONES: [(char, &str, &str, &str); 9] = [
    ('左', "做作坐座", "", "斜平"),
    ('右', "又有佑幼", "", "斜平"),
    ('斜', "写鞋协邪些", "左右", ""),
    ('平', "评瓶凭屏", "左右", ""),
    ('进', "近尽劲晋", "斜", ""),
    ('退', "腿褪推", "斜", ""),
    ('跨', "夸垮挎胯", "进退平", ""),
    ('邻', "临林领令铃", "进退平", ""),
    ('移', "姨疑遗仪", "进退平", ""),
];

/// The text in standard spelling, and each wrong character in it with the right one.
pub(crate) fn standard(text: &str) -> (String, Vec<(char, char)>) {
    let (mut spelt, mut misspelt, mut rest) = (String::new(), Vec::new(), text);
    while let Some(written) = rest.chars().next() {
        if written.is_ascii() && !matches!(written, 'O' | 'o') {
            spelt.push(written);
            rest = &rest[1..];
            continue;
        }
        if let Some((variant, usual)) = VARIANTS.iter().find(|(it, _)| rest.starts_with(it)) {
            spelt.push_str(usual);
            rest = &rest[variant.len()..];
            continue;
        }
        rest = &rest[written.len_utf8()..];
        let (before, after) =
            (spelt.chars().last().unwrap_or(' '), rest.chars().next().unwrap_or(' '));
        let fits = |(_, alike, follows, precedes): &&(char, &str, &str, &str)| {
            alike.contains(written) && (follows.contains(before) || precedes.contains(after))
        };
        let meant = HOMOPHONES.iter().find(fits).map(|homophone| homophone.0);
        misspelt.extend(meant.map(|meant| (written, meant)));
        spelt.push(match written {
            'O' | 'o' if is_zero(before, after) => '0',
            '得' if digit(before).is_some() && digit(after).is_some() => '=',
            _ => meant.unwrap_or(written),
        });
    }
    (spelt, misspelt)
}

/// Whether the letter O stands for a zero, and is no part of a word or of the point `o1`.
fn is_zero(before: char, after: char) -> bool {
    let is_among_digits = before == '跨' || digit(before).is_some();
    !before.is_ascii_alphabetic()
        && !after.is_ascii_alphabetic()
        && (after != '1' || is_among_digits)
}
