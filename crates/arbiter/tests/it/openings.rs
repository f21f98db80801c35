//! Files of openings.

use std::{collections::BTreeSet, fs};

use arbiter::{Error, Openings};

use crate::kind;

fn read(game: &str, name: &str, bytes: impl AsRef<[u8]>, plies: usize) -> Result<Openings, Error> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    Openings::read(kind(game), &folder.path().join(name), plies, None)
}

fn drawn(openings: &Openings, seed: u64, count: usize) -> Vec<String> {
    openings.draw(seed).take(count).map(|game| game.unwrap().position()).collect()
}

#[test]
fn every_form_gives_the_same_positions() {
    let chess = [
        ("a.pgn", "[Event \"?\"]\n\n1. e4 e5 2. Ke3 1-0\n\n1. d4 {solid} d5 *"),
        ("a.txt", "My openings\n\ne4 e5\n# a remark\nClosed = 1. d4 d5"),
        ("a.json", r#"["e2e4 e7e5", "d4 d5"]"#),
        (
            "a.epd",
            "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - fmvn 2;\nrnbqkbnr/ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBQKBNR w KQkq - fmvn 2;",
        ),
    ];
    let draughts = [
        ("a.pdn", "1. 32-28 19-23 2. 28x19 *\n\n1. 31-27 17-21 *"),
        ("a.txt", "Ballots\nOne = 32-28 19-23\nTwo\t1. 31-27 17-21 2. 37-31"),
        (
            "a.json",
            r#"{"all": {"a": "32-28 19-23", "b": "31-27 17-21", "c": "34-30"}, "standard": ["a", "b"]}"#,
        ),
    ];
    for (game, files) in
        [("chess", &chess[..]), ("international", &draughts), ("killer", &draughts)]
    {
        let mut found = BTreeSet::new();
        for (name, text) in files {
            let utf16 = format!("\u{feff}{}", text.replace('\n', "\r\n"))
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect();
            for bytes in [text.as_bytes().to_vec(), utf16] {
                let openings =
                    read(game, name, bytes, 2).unwrap_or_else(|it| panic!("{game}: {it}"));
                found.insert(BTreeSet::from_iter(drawn(&openings, 0, 6)));
            }
        }
        assert!(found.len() == 1 && found.first().unwrap().len() == 2, "{found:#?}");
    }
}

#[test]
fn a_fault_names_its_place_and_cause() {
    for (game, name, text, words) in [
        ("chess", "a.txt", "e4\ne4 e4", "a.txt: line 2: "),
        ("chess", "a.pgn", "1. f3 e5 2. g4 Qh4# 0-1", "no opening that leaves the game open"),
        ("chess", "a.pgn", "\n1. e4 e5 2. Ke3 *", "line 2"),
        ("chess", "a.txt", "# nothing", "no opening"),
        ("chess", "a.json", "[\"e4\",\n", "expected JSON"),
        ("frisian", "a.pdn", "[GameType \"20\"]\n1. 32-28 *", "and the match is"),
    ] {
        let error = read(game, name, text, usize::MAX).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_seed_draws_each_opening_before_any_again() {
    let unusable = "a2a3\nf3 e5 g4 Qh4\nNf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8";
    let openings =
        read("chess", "a.txt", format!("a3\nb3\nc3\nd3\ne3\nf3\ng3\nh3\n{unusable}"), 9).unwrap();
    assert_eq!(openings.left_out, 3);
    let order = drawn(&openings, 1, 8);
    assert_eq!(BTreeSet::from_iter(&order).len(), 8);
    assert!(order == drawn(&openings, 1, 8) && order != drawn(&openings, 2, 8));
    let starts = drawn(&Openings::random(kind("chess960"), 0), 0, 5);
    assert_eq!(BTreeSet::from_iter(starts).len(), 5);
    for cycle in drawn(&Openings::random(kind("draughts"), 1), 0, 18).chunks(9) {
        assert_eq!(BTreeSet::from_iter(cycle).len(), 9);
    }
}

#[test]
fn a_variant_has_openings_in_every_form() {
    let after = "rnb1kbnr/ppp1pppp/8/3q4/4P3/8/PPPP1PPP/RNBQKBNR[p] b KQkq - 0 3";
    for (name, text) in [
        ("a.pgn", "[Variant \"Crazyhouse\"]\n\n1. e4 d5 2. exd5 Qxd5 3. P@e4 *"),
        ("a.pgn", "1. e4 d5 2. exd5 Qxd5 3. @e4 *"),
        ("a.txt", "1. e4 d5 2. exd5 Qxd5 3. @e4"),
        ("a.txt", after),
        ("a.epd", "rnb1kbnr/ppp1pppp/8/3q4/4P3/8/PPPP1PPP/RNBQKBNR/p b KQkq - fmvn 3;"),
        ("a.json", r#"["e2e4 d7d5 e4d5 d8d5 P@e4"]"#),
    ] {
        let openings =
            read("crazyhouse", name, text, 9).unwrap_or_else(|it| panic!("{text}: {it}"));
        assert_eq!(drawn(&openings, 0, 1), [after], "{text}");
    }
    let other = read("atomic", "a.pgn", "[Variant \"Crazyhouse\"]\n\n1. e4 *", 9).unwrap_err();
    assert!(other.to_string().contains("and the match is"), "{other}");
    let starts = drawn(&Openings::random(kind("horde960"), 0), 0, 5);
    assert_eq!(BTreeSet::from_iter(starts).len(), 5);
}

#[test]
fn move_counters_do_not_make_an_opening_new() {
    let transpositions = "e4 e5 Nf3\nNf3 e5 e4\nNf3 Nf6 Ng1 Ng8 e4 e5 Nf3";
    assert_eq!(read("chess", "a.txt", transpositions, 9).unwrap().left_out, 2);
    let boards: BTreeSet<_> = drawn(&Openings::random(kind("chess"), 3), 0, 1000)
        .iter()
        .map(|fen| fen.rsplitn(3, ' ').last().unwrap().to_owned())
        .collect();
    assert_eq!(boards.len(), 1000);
}

#[test]
fn a_book_is_followed_by_its_weights_until_it_ends() {
    use qilu::chess::{
        Game,
        polyglot::{Book, Entry},
    };

    let entries = ["e4 e5 Nf3", "e4 c5", "d4", "Nf3 Nf6 Ng1 Ng8"].map(|line| {
        let mut game = Game::default();
        line.split(' ').for_each(|text| assert!(game.play_text(text).is_ok()));
        let weigh = |mut entry: Entry| {
            entry.weight = u16::from(line != "d4");
            entry
        };
        Vec::from_iter(Entry::all_in(&game).map(weigh))
    });
    let bytes = Book::from_iter(entries.concat()).to_bytes();
    let lines = |plies, count| -> BTreeSet<_> {
        let openings = read("chess", "book.BIN", &bytes, plies).unwrap();
        openings
            .draw(1)
            .take(count)
            .map(|it| it.unwrap().history("san").unwrap().join(" "))
            .collect()
    };
    assert!(lines(usize::MAX, 3).iter().eq(["Nf3 Nf6 Ng1 Ng8", "e4 c5", "e4 e5 Nf3"]));
    assert!(lines(1, 4).iter().eq(["Nf3", "e4"]));
    let refusal = |game, bytes: &[u8]| read(game, "a.bin", bytes, 9).unwrap_err().to_string();
    assert!(refusal("chess960", &bytes).contains("standard chess"));
    assert!(refusal("chess", &[0; 16]).contains("no opening"));
    assert!(refusal("chess", &bytes[..20]).contains("16"));
}
