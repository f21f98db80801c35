//! Telling encodings apart by their bytes.

use super::Encoding;

/// UTF-16 without a byte order mark shows in the zero bytes of its ASCII characters.
pub fn utf16(start: &[u8]) -> Option<Encoding> {
    let sample = &start[..start.len().min(4096)];
    let zeros = |offset| sample.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    let stands_out = |many: usize, few: usize| many > 4 * few && 40 * many > sample.len();
    if stands_out(odd, even) {
        Some(Encoding::Utf16Le)
    } else {
        stands_out(even, odd).then_some(Encoding::Utf16Be)
    }
}

/// The legacy encoding that best explains text that is not UTF-8.
///
/// Accented Latin letters stand alone or inside ASCII words. Cyrillic ones form whole words, with
/// capitals only at the start or throughout. Chinese characters are pairs that keep no such order.
pub fn legacy(bytes: &[u8]) -> Encoding {
    let (mut latin, mut cyrillic, mut other) = (0, 0, 0);
    let mut previous = b' ';
    for run in bytes.chunk_by(|left, right| left.is_ascii() == right.is_ascii()) {
        if !run.is_ascii() {
            let votes = if run.len() == 1 || (run.len() == 2 && previous.is_ascii_alphabetic()) {
                &mut latin
            } else if is_cyrillic_word(run) {
                &mut cyrillic
            } else {
                &mut other
            };
            *votes += run.len();
        }
        previous = run[run.len() - 1];
    }
    let is_chinese = || {
        encoding_rs::GB18030.decode_without_bom_handling_and_without_replacement(bytes).is_some()
    };
    if latin > cyrillic + other {
        Encoding::Windows1252
    } else if other > 0 && is_chinese() {
        Encoding::Gb18030
    } else if cyrillic >= other {
        Encoding::Windows1251
    } else if other > 4 * (latin + cyrillic) && other > 16 {
        Encoding::Gb18030
    } else {
        Encoding::Windows1252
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
