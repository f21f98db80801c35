use std::collections::BTreeSet;

use club::{Finish, System, Tournament};
use qilu::game_core::Rng;

fn start(system: System, players: usize, seed: u32) -> Tournament {
    let names: Vec<_> = (0..players).map(|number| format!("p{number}")).collect();
    let mut tournament =
        Tournament::new("", "shuqi".parse().unwrap(), system, &names, seed).unwrap();
    tournament.pair().unwrap();
    tournament
}

fn finish_round(tournament: &mut Tournament, mut result: impl FnMut([usize; 2]) -> Finish) {
    let round = tournament.open_round().unwrap();
    for pairing in tournament.rounds()[round - 1].pairings.clone() {
        let players = pairing.players;
        tournament.set_result(round, &format!("P {}", players[0]), Some(result(players))).unwrap();
    }
}

/// Nobody meets twice or has two byes, and everyone is in every round. Gives how far each player is
/// from having the two sides equally often, at most.
fn check_fairness(tournament: &Tournament) -> i32 {
    let (mut met, mut byes, mut leads) =
        (BTreeSet::new(), BTreeSet::new(), vec![0_i32; tournament.names().len()]);
    for round in tournament.rounds() {
        let mut seated = BTreeSet::from_iter(round.bye);
        assert!(round.bye.is_none_or(|bye| byes.insert(bye)));
        for [a, b] in round.pairings.iter().map(|it| it.players) {
            assert!(met.insert([a.min(b), a.max(b)]) && seated.insert(a) && seated.insert(b));
            (leads[a], leads[b]) = (leads[a] + 1, leads[b] - 1);
        }
        assert_eq!(seated.len(), leads.len());
    }
    leads.iter().map(|lead| lead.abs()).max().unwrap()
}

#[test]
fn in_a_round_robin_everyone_meets_everyone_with_the_sides_shared() {
    for players in 2..=21 {
        let tournament = start(System::RoundRobin, players, 3);
        assert!(check_fairness(&tournament) <= 1, "{players}");
        let games: usize = tournament.rounds().iter().map(|it| it.pairings.len()).sum();
        assert_eq!(games, players * (players - 1) / 2);
    }
}

#[test]
fn swiss_rounds_have_no_rematch() {
    for players in [4, 5, 8, 13, 30, 41] {
        let (mut tournament, mut rng) = (start(System::Swiss, players, 1), Rng::new(1));
        assert!(tournament.pair().is_err());
        for _ in 1..players / 2 {
            finish_round(&mut tournament, |_| {
                *rng.pick(&[Finish::Win, Finish::Draw, Finish::Loss]).unwrap()
            });
            tournament.pair().unwrap();
        }
        assert!(check_fairness(&tournament) <= 3, "{players}");
    }
}

#[test]
fn swiss_finds_the_strongest_of_eight_in_three_rounds() {
    let mut tournament = start(System::Swiss, 8, 5);
    for _ in 0..3 {
        finish_round(&mut tournament, |[a, b]| if a < b { Finish::Win } else { Finish::Loss });
        tournament.pair().unwrap();
    }
    let standings = tournament.standings();
    assert_eq!(standings.iter().map(|it| it.points).collect::<Vec<_>>(), [9, 6, 6, 6, 3, 3, 3, 0]);
    assert_eq!(standings[0].name, "p0");
    assert!(tournament.unpair().is_ok() && tournament.unpair().is_err());
}

const SAVED: &str = r#"{"format": 1, "title": "Spring", "game": "shuqi", "system": "round-robin", "seed": 0,
"players": [{"name": "A", "withdrawn": false}, {"name": "B", "withdrawn": false}, {"name": "C", "withdrawn": false}],
"rounds": [
  {"pairings": [{"players": [0, 1], "result": "draw", "offences": [1, 0]}], "bye": 2},
  {"pairings": [{"players": [1, 2], "result": null, "offences": [0, 0]}], "bye": 0},
  {"pairings": [{"players": [2, 0], "result": null, "offences": [0, 0]}], "bye": 1}]}"#;

fn table(tournament: &Tournament) -> String {
    let lines = tournament
        .standings()
        .into_iter()
        .map(|it| format!("{}.{}={}", it.rank, it.name, it.points));
    lines.collect::<Vec<_>>().join(" ")
}

#[test]
fn points_follow_the_course() {
    let mut tournament = Tournament::from_json(SAVED.as_bytes()).unwrap();
    // Only the bye of the round that was played counts yet, and half a penalty point parts A and B.
    assert_eq!(table(&tournament), "1.C=3 2.B=1 3.A=1");
    tournament.set_result(2, "c", Some(Finish::Win)).unwrap();
    assert_eq!(table(&tournament), "1.C=6 2.A=4 3.B=1");
    tournament.set_penalty(2, "C", 3.0).unwrap();
    assert_eq!(table(&tournament), "1.B=4 2.A=4 3.C=3");
    tournament.set_result(3, "A", Some(Finish::BothForfeit)).unwrap();
    assert_eq!(table(&tournament), "1.B=7 2.A=4 3.C=3");
    tournament.set_result(3, "A", None).unwrap();
    tournament.withdraw("C").unwrap();
    assert_eq!(table(&tournament), "1.B=7 2.A=7 3.C=3");

    let before = tournament.clone();
    assert!(
        tournament.set_penalty(1, "A", 0.3).is_err()
            && tournament.set_result(0, "A", None).is_err()
    );
    assert!(tournament.set_result(1, "C", None).is_err() && tournament.enter("D").is_err());
    assert_eq!(Tournament::from_json(tournament.to_json().as_bytes()).unwrap(), before);
}

#[test]
fn a_damaged_file_is_refused() {
    for (right, wrong, cause) in [
        ("\"format\": 1", "\"format\": 2", "format 2"),
        ("[1, 2]", "[1, 3]", "round 2"),
        ("[2, 0]", "[2, 2]", "round 3"),
        ("[1, 0]", "[7, 0]", "round 1"),
        ("\"B\"", "\"a\"", "twice"),
        ("\"draw\"", "draw", "line 4"),
    ] {
        let error = Tournament::from_json(SAVED.replace(right, wrong).as_bytes()).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
