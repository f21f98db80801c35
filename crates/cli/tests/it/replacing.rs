//! No command destroys work.

use std::{
    fs,
    io::Write,
    process::{Child, Command, Stdio},
};

use tempfile::TempDir;

use crate::QILU;

const GAME: &str = "[White \"A\"]\n\n1. e4 e5 *\n\n";
const SHUQI: &str = "红方：小明\n绿方：小红\n1、①右斜进移\n2、④左斜进移\n";

struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| fs::write(folder.0.path().join(name), text).unwrap());
        folder
    }

    fn start(&self, call: &str, typed: &str) -> Child {
        let mut command = Command::new(QILU);
        command.current_dir(self.0.path()).args(call.split(' ')).args(["--lang", "en"]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let _ = child.stdin.take().unwrap().write_all(typed.as_bytes());
        child
    }

    /// The status, and all that is printed.
    fn run(&self, call: &str, typed: &str) -> (i32, String) {
        let output = self.start(call, typed).wait_with_output().unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    }

    fn files(&self) -> Vec<(String, Vec<u8>)> {
        let entries = fs::read_dir(self.0.path()).unwrap().map(Result::unwrap);
        let read = |it: fs::DirEntry| {
            (it.file_name().into_string().unwrap(), fs::read(it.path()).unwrap())
        };
        let mut files: Vec<_> = entries.map(read).collect();
        files.sort();
        files
    }

    #[track_caller]
    fn does(&self, call: &str, typed: &str) -> String {
        let (status, said) = self.run(call, typed);
        assert!(status == 0 && !said.contains("left as it is"), "{call}: {said}");
        said
    }

    #[track_caller]
    fn refuses(&self, call: &str, typed: &str, cause: &str) {
        let (before, (status, said)) = (self.files(), self.run(call, typed));
        assert!(
            said.contains(cause) && (status == 2 || call.starts_with("play")),
            "{call}: {said}"
        );
        assert!(self.files() == before, "{call}");
    }
}

#[test]
fn a_game_in_play_replaces_only_what_it_writes_back_whole() {
    let faulty = "1. e4 e5 (1... Ke3 {Why not?}) 2. Nf3 *";
    let folder = Folder::with(&[
        ("db.pgn", &GAME.repeat(2)),
        ("one.pgn", GAME),
        ("bad.pgn", faulty),
        ("won.pgn", "1. e4 e5 2. Nf3 1-0"),
        ("notes.txt", "Milk\n"),
    ]);
    for (call, typed, cause) in [
        ("--resume db.pgn", "export db.pgn", "more games"),
        ("--record db.pgn --index 1", "export ./db.pgn", "more games"),
        ("--resume one.pgn", "export db.pgn", "more games"),
        ("--resume one.pgn", "undo\nundo\nexport one.pgn", "an input"),
        ("--record won.pgn --ply 2", "export won.pgn", "an input"),
        ("--resume one.pgn", "save one.pgn", "another kind"),
        ("--resume bad.pgn", "export bad.pgn", "an input"),
        ("--resume one.pgn", "export notes.txt", "another kind"),
    ] {
        folder.refuses(&format!("play chess -c none {call}"), typed, cause);
    }
    folder.refuses("play draughts -c none", "export one.pgn", "another kind");
    folder.does("play chess -c none --resume one.pgn", "Nf3\nexport one.pgn\nsave g\nsave g");
    folder.refuses("play chess -c none --resume g", "undo\nundo\nundo\nsave g", "an input");
    folder.refuses("play shuqi -c none", "save g", "another kind");
    folder.does("play chess -c none --resume won.pgn", "export won.pgn");
    folder.does("play chess -c none --resume db.pgn --force", "export db.pgn");
    assert!(folder.does("check db.pgn one.pgn", "").contains("1 game, 2 legal plies"));
}

#[test]
fn an_output_replaces_its_own_kind_alone() {
    let folder = Folder::with(&[
        ("a.txt", SHUQI),
        ("b.txt", SHUQI),
        ("names.csv", "Name\nAnn\nBo\nCy\n"),
        ("g.pgn", GAME),
    ]);
    folder.does("tournament new cup.json names.csv", "");
    for call in [
        "check --table --export marks.csv a.txt",
        "check --table --export marks.xlsx a.txt",
        "tournament export cup.json standings.xlsx",
        "review g.pgn -d 1 --graph g.svg -o notes.pgn",
        "worksheet -n 1 -o s.html -a answers.html",
        "convert a.txt -o new.txt",
        "convert g.pgn -o g.pgn",
    ] {
        folder.does(call, "");
        folder.does(call, "");
    }
    for (call, cause) in [
        ("check --table --export a.txt b.txt", "another kind"),
        ("check --table --export a.txt a.txt", "an input"),
        ("check --table --export standings.xlsx a.txt", "another kind"),
        ("tournament export cup.json names.csv", "another kind"),
        ("tournament export cup.json marks.xlsx", "another kind"),
        ("tournament export cup.json standings.xlsx --games", "another kind"),
        ("tournament new cup.json names.csv", "there already"),
        ("review g.pgn -d 1 --graph cup.json", "another kind"),
        ("review g.pgn -d 1 -o cup.json", "another kind"),
        ("review g.pgn -d 1 -o ./g.pgn", "an input"),
        ("review g.pgn -d 1 -o x --graph ./x", "another output"),
        ("worksheet -n 1 -o t.html -a ./t.html", "another output"),
        ("worksheet -n 1 -o s.html -a ./s.html", "another output"),
        ("worksheet -n 1 -o a.txt", "another kind"),
        ("convert g.pgn -o a.txt", "another kind"),
        ("convert a.txt -o names.csv", "another kind"),
        ("convert a.txt -o cup.json", "another kind"),
    ] {
        folder.refuses(call, "", cause);
    }
    folder.does("tournament export cup.json names.csv --force", "");
    folder.does("tournament export cup.json names.csv", "");
}

#[test]
fn a_conversion_in_place_leaves_nothing_out() {
    let folder = Folder::with(&[("g.pgn", &format!("%private\n{GAME}"))]);
    fs::write(folder.0.path().join("h.pgn"), b"\xef\xbb\xbf1. e4 {Z\xfcrich} *").unwrap();
    folder.refuses("convert g.pgn -o g.pgn", "", "an input");
    folder.refuses("convert h.pgn -o h.pgn", "", "an input");
    folder.does("convert h.pgn g.pgn -o both.pgn", "");
}

#[test]
fn records_replace_no_collection_and_no_file_that_was_meant_to_be_joined() {
    let folder = Folder::with(&[
        ("a.pgn", "1. d4 *"),
        ("b.pgn", GAME),
        ("c.pgn", GAME),
        ("db.pgn", &GAME.repeat(3)),
    ]);
    folder.refuses("convert -o a.pgn b.pgn c.pgn", "", "other games");
    folder.refuses("convert b.pgn c.pgn -o db.pgn", "", "more games");
    folder.refuses("review a.pgn -d 1 -o db.pgn", "", "more games");
    folder.does("convert a.pgn b.pgn -o all.pgn", "");
    folder.does("convert a.pgn b.pgn c.pgn -o all.pgn -n uci", "");
    folder.does("convert a.pgn db.pgn -o db.pgn", "");
    folder.does("convert a.pgn -o b.pgn", "");
}

#[test]
fn one_output_holds_one_format() {
    let suite = "4k3/8/8/8/8/8/8/R3K3 w - - bm Ra8+;\n";
    let folder = Folder::with(&[
        ("g.pgn", GAME),
        ("s.epd", suite),
        ("d.pdn", "1. 32-28 *"),
        ("q.txt", SHUQI),
    ]);
    for files in ["g.pgn s.epd", "s.epd g.pgn", "g.pgn d.pdn", "q.txt g.pgn"] {
        folder.refuses(&format!("convert {files} -o all"), "", "convert them apart");
        folder.refuses(&format!("convert {files}"), "", "convert them apart");
    }
    folder.refuses("convert g.pgn -o s.epd", "", "another kind");
    folder.does("convert s.epd s.epd -o all", "");
    assert!(folder.does("check all", "").contains("2 games"));
}

#[test]
fn results_that_are_entered_at_once_all_count() {
    let names: String = (0..40)
        .map(|it| format!("Player{}{}\n", char::from(b'a' + it / 26), char::from(b'a' + it % 26)))
        .collect();
    let folder = Folder::with(&[("names.txt", &names)]);
    folder.does("tournament new cup.json names.txt --system swiss", "");
    let enter = |name| folder.start(&format!("tournament result cup.json 1 {name} draw"), "");
    let children: Vec<_> = names.lines().map(enter).collect();
    assert!(children.into_iter().all(|it| it.wait_with_output().unwrap().status.success()));
    // A round is paired only once the last has all its results.
    folder.does("tournament pair cup.json", "");
    assert_eq!(folder.files().len(), 2);
}
