//! Where the output goes, and what happens when it cannot.

use std::{
    fs::{self, File},
    path::Path,
    process::{Command, Stdio},
};

use crate::{QILU, fed};

const SOUND: &str = "[Event \"?\"]\n\n1. e4 e5 *\n\n";
const FAULTY: &str = "[Event \"?\"]\n\n1. e5 *\n\n";

fn command(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(QILU);
    command.current_dir(folder).args(arguments.split(' ')).args(["--lang", "en"]);
    command
}

#[test]
fn a_file_is_not_read_while_the_output_is_appended_to_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("c.pgn");
    fs::write(&path, SOUND).unwrap();
    fs::hard_link(&path, folder.path().join("link.pgn")).unwrap();
    for arguments in ["convert c.pgn", "convert link.pgn", "convert -", "check c.pgn"] {
        let output = command(folder.path(), arguments)
            .stdin(File::open(&path).unwrap())
            .stdout(File::options().append(true).open(&path).unwrap())
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("same file"), "{output:?}");
        assert_eq!(fs::read_to_string(&path).unwrap(), SOUND);
    }
}

#[test]
fn a_closed_pipe_hides_no_fault() {
    let (folder, many) = (tempfile::tempdir().unwrap(), SOUND.repeat(1000));
    for (name, text) in [
        ("sound.pgn", many.clone()),
        ("short.pgn", [FAULTY, SOUND].concat()),
        ("early.pgn", [FAULTY, &many].concat()),
        ("late.pgn", [&many, FAULTY].concat()),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    for (arguments, status) in [
        ("check --json sound.pgn", 0),
        ("check short.pgn", 1),
        ("check --json early.pgn", 1),
        ("check --json late.pgn", 1),
        ("check sound.pgn late.pgn", 1),
        ("check missing.pgn sound.pgn", 2),
        ("convert sound.pgn", 0),
        ("convert short.pgn", 1),
        ("convert early.pgn", 1),
        ("why chess e5", 1),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ended = command(folder.path(), arguments).stdout(writer).stderr(Stdio::null()).status();
        assert_eq!(ended.unwrap().code(), Some(status), "{arguments}");
    }
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("kept.pgn");
    fs::write(&path, "kept").unwrap();
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    fed(SOUND, &["convert", "-", "--output", path.to_str().unwrap()]).fails(2, "read-only");
    assert_eq!(fs::read_to_string(&path).unwrap(), "kept");
}

#[cfg(target_os = "linux")]
#[test]
fn a_killed_save_leaves_nothing_behind() {
    use std::io::Write;

    let folder = tempfile::tempdir().unwrap();
    let mut command = command(folder.path(), "convert - --output new.pgn");
    let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
    // More than a pipe holds, so the command has begun.
    child.stdin.as_mut().unwrap().write_all(SOUND.repeat(10_000).as_bytes()).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
