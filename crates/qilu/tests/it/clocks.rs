//! Games against the clock.

use std::time::Duration;

use qilu::{AnyGame, Clock, Request, TimeControl, game_core::Rng, prelude::*};

use crate::game;

fn seconds(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

fn timed(mut game: AnyGame, control: &str) -> AnyGame {
    game.set_clocks([control.parse().unwrap(); 2].map(Clock::new));
    game
}

fn play(game: &mut AnyGame, moves: &[(u64, &str)]) {
    for &(time, text) in moves {
        game.run_clock(seconds(time));
        game.play(text).unwrap();
    }
}

fn shown(game: &AnyGame) -> [u64; 2] {
    game.clocks().unwrap().each_ref().map(|clock| clock.left().as_secs())
}

#[test]
fn a_time_control_is_read_as_typed_or_refused() {
    for (text, written) in [
        ("２／１０ ＋ １", "2/10+1"),
        ("40/1:30+1", "40/90+1"),
        ("１：００＋２", "60+2"),
        ("1:30:00+0:30", "5400+30"),
        ("1.14+.05", "1.14+0.05"),
        ("5:00 D3", "300d3"),
        ("0d30", "0d30"),
        ("40/7200:3600", "40/7200,3600"),
        ("40/7200:20/3600:900+30", "40/7200,20/3600,900+30"),
        ("40/90:00+30，30:00+30", "40/5400+30,1800+30"),
        ("40/10,5", "40/10,5"),
    ] {
        let control: TimeControl = text.parse().unwrap();
        assert_eq!((control.to_string(), written.parse()), (written.into(), Ok(control)));
        assert_eq!(control.to_pgn().parse(), Ok(control));
    }
    let faults =
        "|0|1:|:30|1:1:1:1|1:-5|0/60|-1+1|1e99|nan|1+2+3|.|60,30|1:90|1/1,|1/1,1/1,1/1,1/1,1|1,5";
    for text in faults.split('|') {
        assert!(text.parse::<TimeControl>().is_err(), "{text}");
    }
}

#[test]
fn a_clock_gains_its_increments_and_stages() {
    let after = |control: &str, times: &[u64]| {
        let mut clock = Clock::new(control.parse().unwrap());
        let press = |&time: &u64| {
            clock.run(seconds(time));
            clock.press();
            (clock.left().as_secs(), clock.moves_to_go().unwrap_or(0))
        };
        Vec::from_iter(times.iter().map(press))
    };
    assert_eq!(after("2/10+1", &[3, 3, 3]), [(8, 1), (16, 2), (14, 1)]);
    assert_eq!(after("1/10,2/20+5,30+1", &[3; 4]), [(27, 2), (29, 1), (61, 0), (59, 0)]);
    assert_eq!(after("1/10,2/20", &[3; 4]), [(27, 2), (24, 1), (41, 2), (38, 1)]);
    assert_eq!(after("60d5", &[2, 5, 9]), [(60, 0), (60, 0), (56, 0)]);
    assert_eq!(after("0+5", &[2, 8]), [(8, 0), (5, 0)]);
}

#[test]
fn a_margin_is_for_the_whole_game_unless_it_is_paid_back() {
    let stands = |control: &str, times: &[u64]| {
        let mut clock = Clock::new(control.parse().unwrap()).with_margin(seconds(3));
        times.iter().all(|&time| {
            clock.run(seconds(time));
            let stands = !clock.has_flag_fallen();
            clock.press();
            stands
        })
    };
    assert!(stands("10", &[12, 1]) && !stands("10", &[12, 1, 1]));
    assert!(stands("10+2", &[12, 3]) && !stands("10+2", &[12, 4]));
}

#[test]
fn a_flag_fall_loses_unless_the_opponent_cannot_win() {
    for (fen, winner) in
        [("r3k3/8/8/8/8/8/8/Q3K3 w", Some("black")), ("4k3/8/8/8/8/8/8/Q3K3 w", None)]
    {
        let mut game = timed(game("chess", Some(fen), ""), "10d2");
        game.run_clock(seconds(12));
        assert_eq!(game.outcome(), None);
        game.run_clock(Duration::from_nanos(1));
        assert_eq!(game.outcome().map(|it| (it.winner, it.reason)), Some((winner, "timeout")));
    }
}

#[test]
fn the_clocks_stop_at_the_end() {
    let mut game = timed(game("chess", None, "f3 e5 g4"), "10");
    play(&mut game, &[(4, "Qh4")]);
    game.run_clock(Duration::MAX);
    assert_eq!((shown(&game), game.outcome().unwrap().reason), ([10, 6], "checkmate"));
}

#[test]
fn a_take_back_restores_both_clocks() {
    let mut game = timed(game("chess", None, "a3"), "2/60+1,30");
    play(&mut game, &[(5, "e5"), (7, "e4")]);
    let before = game.clocks().cloned();
    play(&mut game, &[(11, "Nc6"), (13, "Nf3")]);
    game.run_clock(seconds(3));
    assert_eq!(shown(&game), [72, 73]);
    game.request(Request::TakeBackByConsent("black")).unwrap();
    assert_eq!(game.clocks().cloned(), before);
    while game.undo() {}
    assert_eq!(shown(&game), [60, 60]);
}

#[test]
fn a_claim_names_its_side_and_a_wrong_one_costs_its_time() {
    let mut game = timed(game("chess", None, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1"), "60+5");
    game.run_clock(seconds(9));
    let mut refusal = |request| game.request(request).unwrap_err().code();
    assert_eq!(refusal(Request::ClaimDrawWith("white", "Ng8")), "not-your-turn");
    assert_eq!(refusal(Request::Play("white", "Ng8")), "not-your-turn");
    assert_eq!(refusal(Request::ClaimDrawWith("black", "e5")), "no-claim");
    assert_eq!(shown(&game), [60, 51]);
    game.request(Request::Play("black", "Ng8")).unwrap();
    assert_eq!(game.request(Request::ClaimDraw("black")).unwrap_err().code(), "not-your-turn");
    game.request(Request::ClaimDraw("white")).unwrap();
}

#[test]
fn the_clocks_are_stored_with_the_game() {
    let mut rng = Rng::new(5);
    for name in ["chess", "frisian", "chaigou", "shuqi"] {
        let mut game = timed(game(name, None, ""), "3/20+0.25d1,9");
        while game.outcome().is_none() {
            game.run_clock(Duration::from_nanos(rng.below(4_000_000_000) as u64));
            let json = serde_json::to_string(&game).unwrap();
            // Something follows the game, so that a reader that took too much or too little fails.
            let bytes = postcard::to_allocvec(&(&game, 7_u8)).unwrap();
            let (binary, 7): (AnyGame, u8) = postcard::from_bytes(&bytes).unwrap() else {
                panic!()
            };
            for read in [serde_json::from_str(&json).unwrap(), binary] {
                assert_eq!((read.clocks(), read.outcome()), (game.clocks(), game.outcome()));
            }
            rng.pick(&game.legal_moves()).inspect(|text| drop(game.play(text)));
        }
    }
}

#[test]
fn a_record_has_the_control_and_the_times() {
    let mut chess = timed(game("chess", None, "e4"), "40/90:00+30,30:00+30");
    play(&mut chess, &[(5, "e5"), (70, "Nf3")]);
    let pgn = chess.write_record().unwrap().replace('\n', " ");
    assert!(pgn.contains(r#"[TimeControl "40/5400+30:1800+30"]"#), "{pgn}");
    let moves = "1. e4 e5 {[%clk 1:30:25] [%emt 0:00:05]} 2. Nf3 {[%clk 1:29:20] [%emt 0:01:10]}";
    assert!(pgn.contains(moves), "{pgn}");
    let pdn = timed(game("draughts", None, ""), "60d5").write_record().unwrap();
    assert!(pdn.contains(r#"[TimeControl "?"]"#) && pdn.contains(r#"[Timing "60d5"]"#), "{pdn}");
}
