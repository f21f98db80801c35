//! The search as an engine.

use std::{io::Cursor, net::TcpListener, thread};

use arbiter::{Engine, Launch, Protocol, SearchLimits, Server};
use qilu::{AnyGame, Computer};

use crate::kind;

fn answers(game: &str, input: &str) -> Vec<String> {
    let (mut server, mut output) = (Server::new(kind(game), Computer::new(0)), Vec::new());
    server
        .converse(Protocol::usual(kind(game)), Cursor::new(input.to_owned()), &mut output)
        .unwrap();
    String::from_utf8(output).unwrap().lines().map(String::from).collect()
}

fn nodes(info: &str) -> u64 {
    info.split_whitespace().skip_while(|word| *word != "nodes").nth(1).unwrap().parse().unwrap()
}

#[test]
fn the_table_lasts_until_a_new_game() {
    let lines = answers("chess", "go depth 4\ngo depth 4\nucinewgame\ngo depth 4\n");
    let deepest = lines.iter().filter(|line| line.starts_with("info depth 4")).map(|it| nodes(it));
    let [first, again, afresh] = deepest.collect::<Vec<_>>()[..] else { panic!("{lines:?}") };
    assert!(again < first / 2 && afresh == first, "{first} {again} {afresh}");
}

#[test]
fn an_endless_search_answers_pings_and_ends_when_told() {
    for ending in ["stop\n", "quit\n", "setoption name Ponder value true\nstop\n", ""] {
        let mut lines = answers("chess", &format!("go infinite\nisready\n{ending}"));
        lines.retain(|line| !line.starts_with("info"));
        assert!(lines.len() == 2 && lines[0] == "readyok" && lines[1].starts_with("bestmove"));
    }
    let lines = answers("chess", "go ponder depth 3\nponderhit\n");
    assert!(lines[lines.len() - 2].starts_with("info depth 3 "), "{lines:?}");
}

#[test]
fn a_position_that_is_refused_gets_no_move() {
    let lines = answers("chess", "position startpos moves e2e5\ngo depth 1\n");
    assert!(lines[0].starts_with("info string ") && lines[1] == "bestmove 0000", "{lines:?}");
    let lines =
        answers("shuqi", &format!("pos moves=\"{}\"\ngo think\n", "a1-e8 ".repeat(200_000)));
    assert_eq!(lines, ["error message=\"a line is over 1 MB long\"", "done"]);
}

#[test]
fn a_drawn_position_still_gets_a_move() {
    let repeated = format!("startpos moves {}", "g1f3 g8f6 f3g1 f6g8 ".repeat(5));
    for position in
        [&repeated, "fen 8/8/8/8/8/k7/8/K7 w - - 0 1", "fen 8/8/8/8/8/k7/8/K6R w - - 160 200"]
    {
        let lines = answers("chess", &format!("position {position}\ngo depth 2\n"));
        assert!(!lines.last().unwrap().contains("0000"), "{position}");
    }
}

#[test]
fn hub_writes_a_capture_by_the_squares_taken() {
    let squares: String = (1..=50)
        .map(|it| match it {
            32 => 'w',
            19 | 28 => 'b',
            _ => 'e',
        })
        .collect();
    let lines = answers("draughts", &format!("pos pos=W{squares}\nlevel depth=2\ngo think\n"));
    assert!(lines[0].contains(" score=99.99 "), "{lines:?}");
    assert_eq!(lines[1], "done move=32x14x19x28");
}

#[test]
fn dxp_carries_whole_games_and_any_position() {
    for name in ["international", "english", "canadian"] {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mut launch = Launch::new("");
        launch.protocol = Some(Protocol::Dxp);
        launch.address = Some(listener.local_addr().unwrap().to_string());
        let server = thread::spawn(move || {
            let mut server = Server::new(kind(name), Computer::new(0));
            server.max_depth = 3;
            server.accept(&listener)
        });
        let (mut engine, mut limits) =
            (Engine::start(&launch, kind(name), &mut || false).unwrap(), SearchLimits::default());
        limits.clock = Some((&qilu::Clock::new("600".parse().unwrap())).into());
        // The engine has one side, and then, as a position each time, both.
        let mut game = AnyGame::new(kind(name));
        while game.outcome().is_none() && game.plies() < 90 {
            let is_engines = game.plies() % 2 == 1 || game.plies() > 70;
            let text = match is_engines {
                true => engine.play(&game, &limits).unwrap().best.unwrap(),
                false => game.legal_moves().remove(0),
            };
            game.play(&text).unwrap();
        }
        drop(engine);
        server.join().unwrap().unwrap();
    }
}

#[test]
fn an_illegal_search_move_is_named_and_left_out() {
    for list in ["e2e5 a2a3", "a2a3 e2e5", "0000 a2a3"] {
        let lines = answers("chess", &format!("go searchmoves {list} depth 1\n"));
        assert!(lines[0].starts_with("info string "), "{lines:?}");
        assert_eq!(lines.last().unwrap(), "bestmove a2a3");
    }
    assert_ne!(answers("chess", "go depth 1 searchmoves e2e5\n").last().unwrap(), "bestmove 0000");
}

#[test]
fn a_finished_position_has_its_score() {
    for (fen, score) in [("R5k1/5ppp/8/8/8/8/8/4K3 b", "mate 0"), ("7k/5Q2/8/8/8/8/8/K7 b", "cp 0")]
    {
        let lines = answers("chess", &format!("position fen {fen}\ngo depth 3\n"));
        assert_eq!(lines, [&format!("info depth 0 score {score} nodes 0 time 0"), "bestmove 0000"]);
    }
    assert!(answers("draughts", "pos pos=W:W:B1\ngo think\n")[0].contains(" score=-100.00 "));
}

#[test]
fn hash_is_an_option() {
    assert!(
        answers("chess", "uci\n").iter().any(|it| it.starts_with("option name Hash type spin"))
    );
    let seen = |order: &str| {
        let lines = answers("chess", &format!("{order}\ngo depth 4\n"));
        nodes(&lines[lines.len() - 2])
    };
    assert_eq!(seen("setoption name Hash value 4"), seen(""));
    assert!(answers("chess", "setoption name hash value 16\n").is_empty());
    assert!(answers("chess", "setoption name Hash value 0\n")[0].contains("from 1 to"));

    let mut computer = Computer::new(0);
    computer.set_table_size(0);
    let found = computer.analyse(
        &AnyGame::new(kind("chess")),
        &[],
        qilu::search::Limits::depth(4),
        || false,
        |_| {},
    );
    assert!(found.unwrap().unwrap().nodes > seen(""), "a table of one slot saves less");
}

#[test]
fn the_variant_is_an_option() {
    let offer = "option name UCI_Variant type combo default 3check var chess var crazyhouse var atomic \
                 var antichess var horde var 3check var kingofthehill var racingkings";
    assert!(answers("three-check", "uci\n").contains(&offer.into()));
    for (variant, fen, best) in [
        ("crazyhouse", "6rk/6pp/8/8/8/8/8/K7[N] w", "N@f7"),
        ("atomic", "4k3/3p4/8/8/8/8/8/K2R4 w", "d1d7"),
        ("antichess", "8/8/8/8/8/p7/8/R7 w", "a1a3"),
        ("horde", "k6r/8/8/8/8/8/7P/8 b", "h8h2"),
        ("3check", "7k/8/8/8/8/8/8/KB3N2 w - - 1+3 0 1 moves f1e3 h8g7", "e3f5"),
        ("kingofthehill", "7k/8/8/8/8/2K5/8/8 w", "c3d4"),
        ("racingkings", "8/7K/8/8/8/8/k7/6r1 w", "h7h8"),
    ] {
        let choice = format!("setoption name UCI_Variant value {variant}");
        let lines = answers("chess", &format!("{choice}\nposition fen {fen}\ngo depth 2\n"));
        assert_eq!(lines.last().unwrap().split(' ').nth(1), Some(best), "{lines:?}");
    }
    assert!(
        answers("chess", "setoption name UCI_Variant value shogi\n")[0].contains("one of chess,")
    );
}

#[test]
fn chess960_holds_whichever_option_comes_first() {
    let castling = |options: &[&str]| {
        let options: String =
            options.iter().map(|it| format!("setoption name UCI_{it}\n")).collect();
        let search = "position fen k7/8/8/8/8/8/8/4K2R w K\ngo depth 1 searchmoves O-O\n";
        answers("chess", &(options + search)).pop().unwrap()
    };
    let (on, off) = ("Chess960 value true", "Chess960 value false");
    let (checks, antichess) = ("Variant value 3check", "Variant value antichess");
    assert_eq!(castling(&[checks, on]), "bestmove e1h1");
    assert_eq!(castling(&[on, antichess, checks]), "bestmove e1h1");
    assert_eq!(castling(&[on, checks, "Variant value chess"]), "bestmove e1h1");
    assert_eq!(castling(&[on, checks, off]), "bestmove e1g1");
}

#[test]
fn an_analysis_obeys_its_level() {
    let lines = answers("draughts", "hub\ninit\nlevel depth=3\ngo analyze\n");
    assert!(lines[lines.len() - 2].starts_with("info depth=3 "), "{lines:?}");
    assert!(lines[lines.len() - 1].starts_with("done move="));
}

#[test]
fn an_output_that_fails_ends_an_endless_search() {
    // The input stays open, so nothing else can end it.
    let (input, mut sender) = std::io::pipe().unwrap();
    std::io::Write::write_all(&mut sender, b"go infinite\n").unwrap();
    let mut server = Server::new(kind("chess"), Computer::new(0));
    let ending = server.converse(Protocol::Uci, input, &mut &mut [0; 8][..]);
    assert!(matches!(ending, Err(arbiter::Error::Protocol(_))), "{ending:?}");
}
