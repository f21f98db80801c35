//! Telling encodings apart.

use encoding_rs::*;
use record::{GUESS_BYTES, Record, Source};

use crate::read;

fn game(player: &str) -> String {
    format!("[White \"{player}\"]\r\n\r\n1. e4 {{{player}}} *\r\n")
}

/// The line and the kind of each notice.
fn notices(games: &[Record]) -> Vec<(usize, &str)> {
    games.iter().flat_map(|game| &game.notices).map(|it| (it.place.line, it.kind)).collect()
}

#[test]
fn a_legacy_encoding_is_guessed_and_named_once() {
    for (codec, players) in [
        (WINDOWS_1252, &["Hübner, Robert", "Ståhlberg", "Iñaki Núñez", "Gonçalves"][..]),
        (WINDOWS_1251, &["Чижов Алексей", "ШВАРЦМАН", "Белые выигрывают"]),
        (KOI8_U, &["Иванов, Пётр", "Белые выигрывают"]),
        (WINDOWS_1250, &["Łęcki, Paweł", "Dvořák, Jiří", "Białe mają przewagę"]),
        (WINDOWS_1253, &["Παπαϊωάννου, Ιωάννης", "Άλφα"]),
        (WINDOWS_1254, &["Yılmaz, Mustafa", "Şanal, Vahap", "Erdoğmuş, Yağız"]),
        (GBK, &["侯逸凡", "丁立人", "谢军", "白方胜"]),
        (BIG5, &["陳大文", "黃麗華", "白方勝"]),
    ] {
        let text = game("Ann") + &players.iter().map(|it| game(it)).collect::<String>();
        let games = read(codec.encode(&text).0);
        assert_eq!(games, read(&text));
        assert_eq!(notices(&games), [(4, "encoding-guessed")]);
        assert!(games[1].notices[0].to_string().contains(&codec.name().to_lowercase()));
        assert_eq!(notices(&read(&text)), []);
    }
}

#[test]
fn the_guess_waits_for_the_text_that_needs_it_and_looks_ahead() {
    // In GBK, the first name is valid UTF-8 too.
    let (ascii, first) = (game("Ann").repeat(4000), GBK.encode("谢茅").0);
    assert!(str::from_utf8(&first).is_ok());
    let text = [&*ascii, &game("谢茅"), &ascii, &game("侯逸凡 丁立人 白方胜")].concat();
    assert_eq!(read(GBK.encode(&text).0), read(&text));
}

#[test]
fn a_line_that_does_not_fit_the_encoding_is_named() {
    let text = game("Hübner");
    let legacy = WINDOWS_1252.encode(&text).0;
    assert_eq!(notices(&read([b"\xef\xbb\xbf", &*legacy].concat())), [(1, "undecodable")]);

    let far = [text.as_bytes(), &b" ".repeat(GUESS_BYTES), b"\n", &legacy].concat();
    let decoded =
        Source::new(&[&far[..GUESS_BYTES / 2], b"\n", &far[GUESS_BYTES / 2..]].concat()[..])
            .decode()
            .unwrap();
    assert!(decoded.text.starts_with("[White \"Hübner"));
    let [notice] = &decoded.notices[..] else { panic!("{:?}", decoded.notices) };
    assert!(notice.to_string().starts_with("line 6: some bytes here are not text in utf-8"));
}

#[test]
fn a_file_that_is_cut_inside_a_character_keeps_its_encoding() {
    for codec in [UTF_8, GBK] {
        let bytes = codec.encode("侯逸凡\n丁立人\n白方胜").0;
        let decoded = Source::new(&bytes[..bytes.len() - 1]).decode().unwrap();
        assert_eq!(decoded.text, "侯逸凡\n丁立人\n白方\u{fffd}\n");
        assert!(decoded.notices.last().unwrap().to_string().starts_with("line 3"));
    }
    assert_eq!(Source::new(&b"Ann\nJos\xe9"[..]).decode().unwrap().text, "Ann\nJosé\n");
}

#[test]
fn utf16_is_read_by_its_mark_or_its_name() {
    let text = game("侯逸凡 ♘ 𝄞");
    for (label, to_bytes) in
        [("utf-16le", u16::to_le_bytes as fn(u16) -> [u8; 2]), ("UTF-16BE", u16::to_be_bytes)]
    {
        let bytes: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect();
        assert_eq!(read(&bytes), read(&text));

        let named = Source::with_encoding(&bytes[2..], label.parse::<record::Encoding>().unwrap());
        assert_eq!(read(named.decode().unwrap().text), read(&text));
        assert!(Source::new(&bytes[2..]).decode().unwrap_err().to_string().contains("UTF-16"));
    }
}

#[test]
fn the_caller_may_name_the_encoding_by_any_label() {
    let bytes = BIG5.encode("豺狗\r\n村民\rend").0;
    let encoding: record::Encoding = "csBig5".parse().unwrap();
    let decoded = Source::with_encoding(&bytes[..], encoding).decode().unwrap();
    assert_eq!((&*decoded.text, decoded.notices.len()), ("豺狗\n村民\nend\n", 0));
    assert!("klingon".parse::<record::Encoding>().is_err());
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
