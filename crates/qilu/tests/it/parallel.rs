//! Records on several threads.

use std::{
    fmt::Debug,
    io::{self, Cursor, Read},
    sync::mpsc::{Sender, channel},
};

use qilu::game_core::Rng;
use qilu::records::{self, OpenError, Report, Settings, parallel};

fn file(games: usize) -> String {
    let game = |index: usize| {
        let moves = ["1. e4 e5 2. Nf3", "1. d4 Ke7", "1. c4+"][index % 3];
        format!("[Round \"{index}\"]\n\n{moves} *\n\n")
    };
    (0..games).map(game).collect()
}

#[test]
fn the_games_come_in_order_on_any_number_of_threads() {
    assert_threads_agree(&file(5000), Some("lan"));
    assert_threads_agree(&file(2000).replace('\n', "\r\n"), None);
}

/// `Rd2` is the king's move only after a French game, and a forfeit is of the last game's variant.
#[test]
fn a_game_learns_from_one_in_an_earlier_batch() {
    let tag = format!("[Event \"{}\"]\n\n", "a".repeat(1000));
    let (french, unclear) = ("1. Cf3 Cf6 *\n\n", format!("{tag}1. d4 d5 2. Rd2 *\n\n").repeat(150));
    let text = [french, &unclear, "1. e4 e5 2. Qh5 *\n\n", &unclear, french, &unclear].concat();
    let reports = parallel::check(text.as_bytes(), &Settings::default(), 2).unwrap();
    assert_eq!(reports.filter(|it| !it.as_ref().unwrap().faults.is_empty()).count(), 150);
    assert_threads_agree(&text, None);

    let forfeits = format!("{tag}1-0\n\n").repeat(150);
    let games = ["[Event \"a\"]\n\n1. c3-d4 *\n\n", "[Event \"b\"]\n\n1. 32-28 *\n\n"];
    assert_threads_agree(&[games[0], &forfeits, games[1], &forfeits].concat(), None);
}

/// A plain game is checked and converted without a record, unless anything about it is odd.
#[test]
fn games_that_are_nearly_plain_give_what_their_records_give() {
    const GAMES: [&str; 3] = [
        "[White|\"A\"]\n|\n|1.|e4|e5|2.|Nf3|Nc6|3.|Bb5|Nf6|4.|O-O|Nxe4|5.|Re1|1-0",
        "[Result|\"0-1\"]\n|[PlyCount|\"4\"]\n|\n|1.|f3|e5|2.|g4|Qh4#|0-1",
        "[FEN|\"k7/4P3/8/8/8/8/8/R3K3 b - - 0 7\"]\n|\n|7...|Kb7|8.|e8=Q|Kc7|9.|Rc1+|*",
    ];
    const ODD: &str = "|{a}|{White resigns}|{[%last played]}|{[%gap 1]}|$1|!|(1. d4)|1.|9.|3...|--|\
        Pe4|Cf3|Rd1|e8=D|Ne4|Qh4|Qh4+|0-0|1-0|0-1|1/2-1/2|*|; a\n|[Result \"e4\"]\n|[Result \"1-0\"]\n|\
        [Event \"a\"]\n|[White \"B\"]\n|[PlyCount \"9\"]\n|[Variant \"Chess960\"]\n|\
        [PieceLetters \"fr\"]\n|[Termination \"time forfeit\"]\n|[SetUp \"1\"]\n|[Site \"é\"]\n";
    let (odd, mut rng) = (Vec::from_iter(ODD.split('|')), Rng::new(1));
    let mut game = |_| {
        let mut words = Vec::from_iter(rng.pick(&GAMES).unwrap().split('|'));
        for _ in 0..rng.below(3) {
            let at = rng.below(words.len());
            words.splice(at..at + rng.below(2), [*rng.pick(&odd).unwrap()]);
        }
        words.join(" ").replace("\n ", "\n") + "\n\n"
    };
    let text = String::from_iter((0..1500).map(&mut game));
    assert_threads_agree(&text, None);
    assert_threads_agree(&text, Some("figurine"));
}

/// `Rf1` would move the king in French, but `Nf3` shows that this game is in English.
#[test]
fn named_letters_do_not_change_a_plain_game() {
    const ENGLISH: &str = "[White \"A\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. Rf1 *\n\n";
    assert_threads_agree(&format!("[PieceLetters \"fr\"]\n{ENGLISH}"), None);

    let mut settings = Settings::default();
    settings.letters = Some("fr");
    assert_threads_agree_with(settings.clone(), ENGLISH, None);

    // German has no `R`, so the second game takes its letters from the first.
    settings.letters = Some("de");
    let text = "[White \"A\"]\n\n1. d4 d5 2. Dd2 *\n\n[White \"B\"]\n\n1. d4 d5 2. Rd2 *\n";
    assert_threads_agree_with(settings, text, None);
}

#[test]
fn a_plain_game_that_grows_too_long_is_not_written() {
    let text =
        format!("[Annotator \"{}\"]\n\n1. e4 *\n", "a".repeat(qilu::record::MAX_GAME_BYTES - 50));
    let mut games = parallel::convert(text.as_bytes(), &Settings::default(), None, 1).unwrap();
    assert_eq!(games.next().unwrap().unwrap().err().map(|fault| fault.kind), Some("unwritable"));
}

/// Without the hint that these games give, the name's bytes pass for Japanese.
#[test]
fn a_short_chinese_name_is_read_as_gbk() {
    let text = b"[Event \"\xc0\xee\xc3\xf7\"]\n".as_slice();
    for game in ["shuqi", "chaigou"] {
        let mut settings = Settings::default();
        settings.kind = game.parse().ok();
        let mut games = parallel::convert(text, &settings, None, 1).unwrap();
        let written = games.next().unwrap().unwrap().unwrap().text;
        assert!(written.contains("李明"), "{written}");
    }
}

fn assert_threads_agree(text: &str, notation: Option<&str>) {
    assert_threads_agree_with(Settings::default(), text, notation);
}

fn assert_threads_agree_with(mut settings: Settings, text: &str, notation: Option<&str>) {
    settings.brief = true;
    let summary = |report: io::Result<Report>| {
        let it = report.unwrap();
        let end = it.game.map(|game| (game.kind(), game.position()));
        let plies = (it.plies, it.sound_plies, it.is_whole);
        (it.index, end, plies, it.outcome, it.result, it.faults, it.notices)
    };
    let checked = Vec::from_iter(records::check(text.as_bytes(), &settings).unwrap().map(summary));
    let converted = records::convert(text.as_bytes(), &settings, notation).unwrap();
    let converted = Vec::from_iter(converted.map(Result::unwrap));
    for threads in [1, 3] {
        let reports = parallel::check(text.as_bytes(), &settings, threads).unwrap();
        assert_same(reports.map(summary), &checked);
        let games = parallel::convert(text.as_bytes(), &settings, notation, threads).unwrap();
        assert_same(games.map(Result::unwrap), &converted);
    }
}

fn assert_same<T: Debug + PartialEq>(mut found: impl Iterator<Item = T>, expected: &[T]) {
    expected.iter().for_each(|game| assert_eq!(found.next().as_ref(), Some(game)));
    assert_eq!(found.next(), None);
}

#[test]
fn a_bad_position_is_named_before_a_bad_notation() {
    let (text, mut settings) = (b"1. e4 *".as_slice(), Settings::default());
    settings.position = Some("none".into());
    let expected = records::convert(text, &settings, Some("none")).err().unwrap();
    let found = parallel::convert(text, &settings, Some("none"), 1).err().unwrap();
    assert_eq!(found.to_string(), expected.to_string());
}

#[test]
fn a_file_that_cannot_be_opened_is_refused_at_once() {
    let settings = Settings::default();
    assert!(matches!(
        parallel::check(&b"Dear Sir"[..], &settings, 2),
        Err(OpenError::Unrecognised)
    ));
    let games = parallel::convert(&b"1. e4 *"[..], &settings, Some("morse"), 2);
    assert!(matches!(games, Err(OpenError::Notation(_))));
}

/// Games without end, which tells how many bytes it has given when it is dropped.
struct Endless(usize, Sender<usize>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let game = b"[Round \"1\"] 1. e4 e5 *\n";
        let count = (&game[self.0 % game.len()..]).read(buffer)?;
        self.0 += count;
        Ok(count)
    }
}

impl Drop for Endless {
    fn drop(&mut self) {
        let _ = self.1.send(self.0);
    }
}

#[test]
fn reading_keeps_near_the_caller_and_ends_with_it() {
    let (sender, bytes_read) = channel();
    let reports = parallel::check(Endless(0, sender), &Settings::default(), 2).unwrap();
    assert_eq!(reports.take(1000).count(), 1000);
    assert!(bytes_read.recv().unwrap() < 1 << 20);
}

struct Broken(fn() -> io::Error);

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(self.0())
    }
}

#[test]
fn an_error_of_the_input_comes_after_the_games_before_it() {
    let input = Cursor::new(file(3000)).chain(Broken(|| io::ErrorKind::TimedOut.into()));
    let reports: Vec<_> = parallel::check(input, &Settings::default(), 2).unwrap().collect();
    let (last, games) = reports.split_last().unwrap();
    assert!(games.len() > 1000 && games.iter().all(Result::is_ok));
    assert_eq!(last.as_ref().unwrap_err().kind(), io::ErrorKind::TimedOut);
}

#[test]
#[should_panic = "the reader's own"]
fn a_panic_of_the_input_does_not_pass_for_its_end() {
    let input = Cursor::new(file(3000)).chain(Broken(|| panic!("the reader's own")));
    parallel::check(input, &Settings::default(), 2).unwrap().for_each(drop);
}
