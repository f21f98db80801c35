//! Nothing in a record is lost, and nothing is misread in silence.

use std::path::PathBuf;

use qilu::{
    AnyGame, AnyTree, GameKind,
    game_core::Rng,
    record::Item,
    records::{self, Report, Settings},
};

fn settings(kind: GameKind) -> Settings {
    let mut settings = Settings::default();
    settings.kind = Some(kind);
    settings
}

fn check(text: &str, settings: &Settings) -> Vec<Report> {
    records::check(text.as_bytes(), settings).unwrap().map(Result::unwrap).collect()
}

fn convert(text: &str, settings: &Settings, notation: Option<&str>) -> String {
    let games = records::convert(text.as_bytes(), settings, notation).unwrap();
    games.map(|game| game.unwrap().unwrap_or_else(|fault| panic!("{fault}\n{text}")).text).collect()
}

fn is_silent(reports: &[Report]) -> bool {
    reports.iter().all(|report| report.faults.is_empty() && report.notices.is_empty())
}

fn random_game(kind: GameKind, rng: &mut Rng, plies: usize) -> AnyGame {
    let mut game = AnyGame::new(kind);
    while let Some(text) = rng.pick(&game.legal_moves()).filter(|_| game.plies() < plies) {
        game.play(text).unwrap();
    }
    game
}

/// The offsets at which a word could be put among the moves.
fn gaps(text: &str) -> Vec<usize> {
    let body = text.rfind("\"]\n").unwrap() + 2;
    text.trim_end().match_indices([' ', '\n']).map(|(at, _)| at).filter(|&at| at >= body).collect()
}

#[test]
#[ignore = "slow"]
fn a_stray_word_is_kept_or_reported() {
    let words = [
        "oops", "好棋", "Zürich", "§", "77777", "x_x", "<b>", "--x", "[half", "}", "0x1F", "é",
        "\"q\"",
    ];
    let mut rng = Rng::new(1);
    for kind in GameKind::all() {
        let (text, settings) =
            (random_game(kind, &mut rng, 12).write_record().unwrap(), settings(kind));
        for (word, _) in words.iter().flat_map(|word| (0..6).map(move |round| (word, round))) {
            let (before, after) = text.split_at(*rng.pick(&gaps(&text)).unwrap());
            let damaged = format!("{before} {word}{after}");
            if is_silent(&check(&damaged, &settings)) {
                assert!(
                    convert(&damaged, &settings, None).contains(word.trim_matches('"')),
                    "{damaged}"
                );
            }
        }
    }
}

#[test]
fn a_move_never_passes_as_a_comment_or_a_number() {
    let mut rng = Rng::new(2);
    for kind in GameKind::all() {
        let (game, settings) = (random_game(kind, &mut rng, 12), settings(kind));
        let text = game.write_record().unwrap();
        for &gap in &gaps(&text) {
            let stray =
                rng.pick(&random_game(kind, &mut rng.clone(), 4).legal_moves()).unwrap().clone();
            let damaged = format!("{} {stray}{}", &text[..gap], &text[gap..]);
            let reports = check(&damaged, &settings);
            let plies: usize = reports.iter().map(|report| report.plies).sum();
            assert!(!is_silent(&reports) || plies == game.plies() + 1, "{damaged}");
        }
    }
}

#[test]
fn letters_give_the_same_moves_or_a_fault() {
    let (kind, mut rng) = ("chess".parse().unwrap(), Rng::new(3));
    for (language, plies) in records::letters().flat_map(|it| [6, 12, 300].map(|plies| (it, plies)))
    {
        let (english, plain) =
            (random_game(kind, &mut rng, plies).write_record().unwrap(), settings(kind));
        let (mut writing, mut named) = (plain.clone(), plain.clone());
        (writing.output_letters, named.letters) = (Some(language), Some(language));
        let tagged = convert(&english, &writing, None);
        let bare = tagged.replace(&format!("[PieceLetters \"{language}\"]\n"), "");
        assert_eq!(convert(&tagged, &plain, None), english);
        assert_eq!(convert(&bare, &named, None), english);
        if check(&bare, &plain)[0].faults.is_empty() {
            assert_eq!(convert(&bare, &plain, None), english, "{bare}");
        }
    }
}

#[test]
fn every_notation_keeps_the_tags_the_comments_and_the_moves() {
    let comments =
        ["Zürich 北京 Шахматы", "a } brace", "two\nlines", "[Event \"x\"]", "1. e4 ; % ("];
    let mut rng = Rng::new(4);
    for kind in GameKind::all() {
        let (game, settings) = (random_game(kind, &mut rng, 24), settings(kind));
        let mut tree = AnyTree::from(&game);
        for (ply, comment) in comments.into_iter().enumerate() {
            let node = tree.at_ply(ply + 1).unwrap();
            tree[node].set_comment(comment);
        }
        tree.set_tag("White", "\"Ann\" \\ 安").unwrap();
        let text = tree.write().unwrap();
        for notation in game.notations() {
            let there = convert(&text, &settings, Some(notation));
            let back = records::read(there.as_bytes(), &settings).unwrap().next().unwrap().unwrap();
            let back = back.to_tree().unwrap();
            assert_eq!(back.game(back.end()).position(), game.position(), "{there}");
            assert_eq!(back.tag("White"), tree.tag("White"));
            for (ply, comment) in comments.into_iter().enumerate() {
                assert_eq!(back[back.at_ply(ply + 1).unwrap()].comment(), comment, "{there}");
            }
        }
    }
}

/// The moves in pairs with their numbers, less one pair that is not the last.
fn without_full_move(tags: &str, moves: &[&str], rng: &mut Rng) -> Option<String> {
    let numbered = |(pair, number): (&[&str], usize)| format!("{number}. {}\n", pair.join(" "));
    let mut lines: Vec<_> = moves.chunks(2).zip(1..).map(numbered).collect();
    lines.remove(*rng.pick(&(1..lines.len().saturating_sub(1)).collect::<Vec<_>>())?);
    Some(format!("{tags}{}*", lines.concat()))
}

/// How many of the sound games of a file were damaged. Each must then have a fault.
fn damage_each(file: &[u8], settings: &Settings, rng: &mut Rng) -> usize {
    let mut count = 0;
    for game in records::read(file, settings).into_iter().flatten().map_while(Result::ok) {
        let (record, report) = (game.record(), game.check());
        let is_set_up = record.line.items.iter().any(|item| matches!(item, Item::SetUp(_)));
        let Some(played) = report.game.filter(|_| report.faults.is_empty() && !is_set_up) else {
            continue;
        };
        let tags: String = record.tags.iter().map(|tag| format!("{tag}\n")).collect();
        let moves: Vec<_> = record.line.moves().map(|text| text.as_str()).collect();
        if let Some(damaged) = without_full_move(&tags, &moves, rng) {
            let reports = check(&damaged, &self::settings(played.kind()));
            assert!(reports.iter().any(|report| !report.faults.is_empty()), "{damaged}");
            count += 1;
        }
    }
    count
}

#[test]
fn a_lost_full_move_is_a_fault() {
    let mut rng = Rng::new(5);
    for kind in GameKind::all() {
        let file: String =
            (0..10).map(|_| random_game(kind, &mut rng, 10).write_record().unwrap()).collect();
        assert_eq!(damage_each(file.as_bytes(), &settings(kind), &mut rng), 10, "{kind:?}");
    }
}

#[test]
#[ignore = "reads the corpus"]
fn a_full_move_lost_from_a_real_game_is_a_fault() {
    let corpus = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../../../shared/corpus");
    let folders = [
        "chess/pgn",
        "draughts/international",
        "draughts/english",
        "draughts/russian",
        "draughts/brazilian",
    ];
    let files = folders.iter().flat_map(|folder| std::fs::read_dir(corpus.join(folder)).unwrap());
    let damage = |file: Vec<u8>| damage_each(&file, &Settings::default(), &mut Rng::new(6));
    let count: usize =
        files.map(|file| std::fs::read(file.unwrap().path()).unwrap()).map(damage).sum();
    println!("{count} games");
    assert!(count >= 231);
}
