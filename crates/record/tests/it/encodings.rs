//! Telling encodings apart.

use record::{Encoding, Source};

use crate::read;

fn game(player: &str) -> String {
    format!("[White \"{player}\"]\r\n\r\n1. e4 {{{player}}} *\r\n")
}

#[test]
fn legacy_encodings_are_recognised() {
    use encoding_rs::{GB18030, WINDOWS_1251, WINDOWS_1252};
    for (codec, players) in [
        (WINDOWS_1252, &["Hübner, Robert", "Ståhlberg", "Iñaki Núñez", "Þröstur", "Gonçalves"][..]),
        (WINDOWS_1251, &["Чижов Алексей", "ШВАРЦМАН", "Белые выигрывают"]),
        (GB18030, &["侯逸凡", "丁立人", "谢军", "白方胜"]),
    ] {
        for player in players {
            assert_eq!(read(codec.encode(&game(player)).0), read(game(player)), "{player}");
        }
    }
}

#[test]
fn utf16_is_read_with_or_without_its_mark() {
    let text = game("侯逸凡 ♘ 𝄞");
    for mark in ["", "\u{feff}"] {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> =
                format!("{mark}{text}").encode_utf16().flat_map(to_bytes).collect();
            assert_eq!(read(bytes), read(&text));
        }
    }
}

#[test]
fn joined_files_may_mix_utf8_with_a_legacy_encoding() {
    let text = game("Hübner");
    let bytes = [text.as_bytes(), &encoding_rs::WINDOWS_1252.encode(&text).0].concat();
    assert_eq!(read(bytes), read(text.repeat(2)));
}

#[test]
fn the_caller_may_name_the_encoding() {
    let bytes = encoding_rs::BIG5.encode("豺狗\r\n村民\rend").0;
    let lines: Result<Vec<_>, _> =
        Source::with_encoding(&bytes[..], Encoding::Big5).lines().collect();
    assert_eq!(lines.unwrap(), ["豺狗", "村民", "end"]);
}

#[test]
fn what_is_not_text_is_named() {
    for (bytes, cause) in
        [(&b"\xff\xfe\0\0[\0\0\0"[..], "UTF-32"), (b"\x1f\x8b\x08\0\0\0\0\0\0\x03", "compressed")]
    {
        let error = Source::new(bytes).lines().next().unwrap().unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
