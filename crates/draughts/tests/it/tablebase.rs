//! Solved endings: the values in theory against an independent solver's, and those under the draw
//! rules against a plain search.

use std::collections::HashMap;

use ::tablebase::{Endgame, Material as _, Scope, Tables, Value};
use draughts::{
    Board, Color, Draw, Game, Material, Piece, Position, Role, Row, Rules, Setup, Tally, prelude::*,
};
use game_core::{DrawPolicy, History, Past, Rng, Settings};

use crate::{position, rows};

fn solved(rules: Rules, pieces: u8, scope: Scope) -> Tables<Material> {
    let sizes = (2..=pieces).flat_map(|size| Position::materials(rules, size, scope).unwrap());
    Tables::solve(&sizes.collect::<Vec<_>>(), &mut || false).unwrap()
}

fn probed(rules: Rules, fen: &str) -> Value {
    let game = Game::new(position(rules, fen));
    let material = game.position().material(Scope::Rules).unwrap();
    let probe = Tables::solve(&[material], &mut || false).unwrap().probe(&game).unwrap();
    assert!(probe.is_exact, "{fen}");
    probe.value
}

/// Checks the rows that `is_wanted` picks by their variant and their pieces.
fn check_vectors(is_wanted: impl Fn(&str, u8) -> bool) {
    let mut checked = [0, 0];
    for row in rows(include_str!("../data/endgame-totals.tsv")) {
        let counts = [1, 2, 3, 4].map(|column| row[column].parse::<u8>().unwrap());
        let (rules, size) = (row[0].parse().unwrap(), counts.iter().sum());
        if !is_wanted(row[0], size) {
            continue;
        }
        let all = Position::materials(rules, size, Scope::Theory).unwrap();
        let mut turns = all.iter().flat_map(|&it| [(it, Color::White), (it, Color::Black)]);
        let seen_by =
            |it: Material, side| [it.men(side), it.kings(side), it.men(!side), it.kings(!side)];
        let (material, side) = turns.find(|&(it, side)| seen_by(it, side) == counts).unwrap();
        let tables = Tables::solve(&[material], &mut || false).unwrap();
        let it = tables.table(material).unwrap().totals()[side as usize];
        let found = [it.wins, it.draws, it.losses, it.longest_win.unwrap_or(0).into()];
        assert_eq!(found.map(|count| count.to_string()), row[5..], "{row:?}");
        checked[0] += 1;
    }
    for row in rows(include_str!("../data/endgame-values.tsv")) {
        let start = position(row[0].parse().unwrap(), row[1]);
        let material = start.material(Scope::Theory).unwrap();
        if is_wanted(row[0], material.size()) {
            let game = Game::with_settings(start, Settings::default().with_draws(DrawPolicy::None));
            let tables = Tables::solve(&[material], &mut || false).unwrap();
            let value = tables.probe(&game).unwrap().value;
            let winner = value.winner(start.turn()).map_or("draw", Color::name);
            let plies = value.distance().map_or(String::new(), |plies| plies.to_string());
            assert_eq!([winner, &plies], row[2..], "{row:?}");
            checked[1] += 1;
        }
    }
    assert!(checked[0] > 0 && checked[1] > 0);
}

#[test]
fn small_endings_have_the_values_of_an_independent_solver() {
    check_vectors(|variant, pieces| {
        pieces == 2 || pieces == 3 && matches!(variant, "english" | "russian")
    });
}

#[test]
#[ignore = "slow"]
fn so_have_all_the_others() {
    check_vectors(|_, _| true);
}

#[test]
fn the_counters_decide() {
    // The win ends with its only capture, and the limit is 80 plies.
    let after = |plies: u32| probed(Rules::English, &format!("W:WK4,K29:BK1:H{plies}"));
    let Value::Win(plies) = after(0) else { panic!() };
    assert_eq!(
        [after(80 - u32::from(plies)), after(81 - u32::from(plies))],
        [Value::Win(plies), Value::Draw]
    );
    assert_eq!(probed(Rules::International, "W:WK1,K2:BK50"), Value::Draw);
    // The king could take the other, but a piece each is a draw at once.
    assert_eq!(probed(Rules::Turkish, "W:WKa1:BKa5"), Value::Draw);
}

#[test]
fn a_side_that_may_claim_a_draw_has_not_lost() {
    assert!(matches!(probed(Rules::English, "B:WK14,K19:B5:H79"), Value::Loss(_)));
    assert_eq!(probed(Rules::English, "B:WK14,K19:B5:H80"), Value::Draw);
}

/// A variant on a small board whose draws come soon, so that they spoil many wins.
fn hurried(model: Rules, draws: &'static [Draw]) -> Rules {
    let board = if model.board().is_full() { Board::full(4, 5) } else { Board::dark(6, 6) };
    let mut row: Row = *model.row();
    (row.name, row.board, row.draws) = ("hurried", board.unwrap(), draws);
    (row.rows_of_men, row.empty_back_rows) = (2, 0);
    Rules::new(Box::leak(Box::new(row))).unwrap()
}

fn hurried_variants() -> Vec<Rules> {
    use Draw::*;
    const FMJD: &[Draw] =
        &[SmallEnding(2), LongDiagonalAlone(2), ThreeAgainstKing(5), KingMoves(3)];
    const TWO_KINGS: Draw = KingsAgainstKing { fewest: 2, most: 2, moves: 2 };
    const THREE_KINGS: Draw = KingsAgainstKing { fewest: 3, most: 3, moves: 3 };
    const UNCHANGED: Draw = UnchangedMaterial { fewest: 4, most: 5, moves: 5 };
    vec![
        hurried(Rules::International, FMJD),
        hurried(Rules::Killer, FMJD),
        hurried(
            Rules::Russian,
            &[SmallEnding(2), LongDiagonal(2), THREE_KINGS, UNCHANGED, KingMoves(4)],
        ),
        hurried(Rules::BrazilianCbd, &[SmallEndingOrTwoEach(3), LongDiagonal(3), KingMoves(4)]),
        hurried(Rules::English, &[KingMoves(4)]),
        hurried(Rules::Spanish, &[ThreeKingsOnLongDiagonal(2), KingMoves(4)]),
        hurried(
            Rules::Frisian,
            &[TWO_KINGS, KingsAgainstKing { fewest: 1, most: 1, moves: 1 }, KingMoves(5)],
        ),
        hurried(Rules::Antidraughts, &[KingMoves(2)]),
        hurried(Rules::Breakthrough, &[]),
        hurried(
            Rules::Turkish,
            &[OnePieceEach, UnchangedMaterial { fewest: 2, most: 4, moves: 3 }],
        ),
    ]
}

fn scattered(rules: Rules, pieces: usize, rng: &mut Rng) -> Position {
    let mut squares: Vec<_> = rules.board().squares(rules.board().all()).collect();
    loop {
        rng.shuffle(&mut squares);
        let mut setup = Setup::empty();
        setup.turn = Color::ALL[rng.below(2)];
        for (place, &square) in squares[..pieces].iter().enumerate() {
            let color = Color::ALL[if place < 2 { place } else { rng.below(2) }];
            setup
                .pieces
                .push((square, Piece { color, role: [Role::Man, Role::King][rng.below(2)] }));
        }
        if let Some(position) = setup.validate(rules).ok().filter(Position::has_moves) {
            return position;
        }
    }
}

/// A position with its counts, that has not stood before.
struct State(Position, Tally);

impl Past<Position> for State {
    fn position(&self) -> &Position {
        &self.0
    }

    fn tally(&self) -> &Tally {
        &self.1
    }

    fn occurrences(&self, _: &Position) -> usize {
        0
    }

    fn repetitions(&self) -> usize {
        1
    }
}

/// Plain minimax by the game's own rules, which uses no table.
#[derive(Default)]
struct Reference(HashMap<(Position, [Option<u32>; 5], u16), bool>);

impl Reference {
    /// Whether the side to move wins in `plies`, or loses in so many if it is not the `winner`.
    fn is_won(&mut self, state: &State, winner: Color, plies: u16) -> bool {
        let State(position, tally) = state;
        if let Some(outcome) = position.outcome() {
            return outcome.winner == Some(winner);
        }
        if Position::automatic_draw_in(state).is_some()
            || !Position::claimable_draws_in(state).is_empty()
        {
            return false;
        }
        let mut moves = position.legal_moves().to_vec();
        moves.retain(|&mv| Position::ban_in(state, mv).is_none());
        if plies == 0 {
            return moves.is_empty() && position.turn() != winner;
        }
        let Tally {
            king_moves, unchanged_material, lone_king, long_diagonal, small_ending, ..
        } = *tally;
        let counts =
            [Some(king_moves), Some(unchanged_material), lone_king, long_diagonal, small_ending];
        let key = (position.with_bans(tally), counts, 2 * plies + winner as u16);
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        let wins = |&mv: &_| {
            let child = position.after_unchecked(mv);
            self.is_won(&State(child, position.next_tally(tally, mv, &child)), winner, plies - 1)
        };
        let is_won =
            if position.turn() == winner { moves.iter().any(wins) } else { moves.iter().all(wins) };
        self.0.insert(key, is_won);
        is_won
    }

    /// The value, if no win takes more than `most` plies.
    fn value(&mut self, game: &Game, most: u16) -> Value {
        let (state, turn) = (State(*game.position(), *game.tally()), game.position().turn());
        let at = |plies| {
            let wins = self.is_won(&state, turn, plies).then_some(Value::Win(plies));
            wins.or_else(|| self.is_won(&state, !turn, plies).then_some(Value::Loss(plies)))
        };
        (0..=most).find_map(at).unwrap_or(Value::Draw)
    }
}

fn check_against_search(pieces: u8, games: usize, most: u16) {
    let mut spoilt = 0;
    for rules in hurried_variants() {
        let (tables, theory) =
            (solved(rules, pieces, Scope::Rules), solved(rules, pieces, Scope::Theory));
        let (mut rng, mut reference) = (Rng::new(1), Reference::default());
        for _ in 0..games {
            let settings = Settings::default().with_draws(DrawPolicy::Automatic);
            let mut game = Game::with_settings(scattered(rules, pieces.into(), &mut rng), settings);
            for _ in 0..4 {
                let probe = tables.probe(&game).unwrap();
                let Some(&best) = probe.best.first() else { break };
                let near =
                    if probe.value.distance() > Some(most) { Value::Draw } else { probe.value };
                assert_eq!(
                    (near, probe.is_exact),
                    (reference.value(&game, most), true),
                    "{game:?}"
                );
                spoilt += usize::from(
                    theory.value(game.position(), Scope::Theory).unwrap() != probe.value,
                );

                game.play(best).unwrap();
                assert_eq!(tables.probe(&game).unwrap().value.before(), probe.value, "{game:?}");
                game.undo();
                game.play(*rng.pick(&game.legal_moves()).unwrap()).unwrap();
            }
        }
    }
    assert!(spoilt > games, "{spoilt}");
}

#[test]
fn three_pieces_under_the_draw_rules_agree_with_a_plain_search() {
    check_against_search(3, 20, 9);
}

#[test]
#[ignore = "slow"]
fn so_do_four() {
    check_against_search(4, 30, 9);
}

/// The same search, with every rule of a real game.
fn wins_with_history(game: &mut Game, winner: Color, plies: u16) -> bool {
    if game.outcome().is_some() || plies == 0 {
        return game.outcome().is_some_and(|outcome| outcome.winner == Some(winner));
    }
    let (moves, is_winner) = (game.legal_moves(), game.position().turn() == winner);
    let wins = |&mv: &_| {
        game.play_unchecked(mv);
        let wins = wins_with_history(game, winner, plies - 1);
        game.undo();
        wins
    };
    if is_winner { moves.iter().any(wins) } else { moves.iter().all(wins) }
}

#[test]
fn a_win_goes_round_a_position_that_has_stood_twice_or_is_a_draw() {
    let (rules, mut rng) =
        (hurried(Rules::English, &[Draw::Threefold, Draw::KingMoves(20)]), Rng::new(2));
    let (tables, mut changed) = (solved(rules, 3, Scope::Rules), 0);
    for _ in 0..1500 {
        let settings = Settings::default().with_draws(DrawPolicy::Automatic);
        let mut game = Game::with_settings(scattered(rules, 3, &mut rng), settings);
        // Both sides go back where they can.
        for _ in 0..5 + rng.below(4) {
            let moves = game.legal_moves();
            let back = moves.iter().find(|it| {
                game.moves().iter().rev().nth(1).is_some_and(|last| last.from() == it.to())
            });
            back.or(rng.pick(&moves)).into_iter().for_each(|&mv| game.play_unchecked(mv));
        }
        let (probe, turn) = (tables.probe(&game).unwrap(), game.position().turn());
        let in_theory = tables.value(game.position(), Scope::Theory).unwrap();
        assert!(probe.is_exact);
        let Some(winner) = in_theory
            .winner(turn)
            .filter(|_| !probe.best.is_empty() && in_theory.distance() <= Some(7))
        else {
            continue;
        };
        let found = (0..=7).find(|&plies| wins_with_history(&mut game, winner, plies));
        assert_eq!(probe.value.distance().filter(|&plies| plies <= 7), found, "{game:?}");
        changed += usize::from(probe.value != in_theory);
    }
    assert!(changed > 3, "{changed}");
}

#[test]
#[ignore = "slow"]
fn in_every_variant_best_play_ends_as_the_probe_said() {
    for &rules in Rules::ALL {
        let (tables, mut rng) = (solved(rules, 3, Scope::Rules), Rng::new(3));
        for _ in 0..100 {
            let settings = Settings::default().with_draws(DrawPolicy::Automatic);
            let mut game = Game::with_settings(scattered(rules, 3, &mut rng), settings);
            let (value, turn) = (tables.probe(&game).unwrap().value, game.position().turn());
            for _ in 0..value.distance().unwrap_or(20) {
                let Some(&best) = tables.probe(&game).unwrap().best.first() else { break };
                game.play(best).unwrap();
            }
            assert_eq!(game.outcome().and_then(|it| it.winner), value.winner(turn), "{game:?}");
            assert!(value.distance().is_none_or(|plies| game.moves().len() == usize::from(plies)));
        }
    }
}

/// Whether best play in theory wins before the count of the long diagonal runs out, or stops it.
fn beats_the_long_diagonal(game: &mut Game, tables: &Tables<Material>) -> bool {
    let value = tables.value(game.position(), Scope::Theory).unwrap();
    let Some((count, plies)) = game.tally().long_diagonal.zip(value.distance()) else {
        return true;
    };
    if count + u32::from(plies) <= 10 || count == 10 {
        return count + u32::from(plies) <= 10;
    }
    let mut moves = tables.values(game.position(), &game.legal_moves(), Scope::Theory).unwrap();
    moves.retain(|&(_, other)| value < Value::Draw || other == value);
    let beats = |&(mv, _): &_| {
        game.play_unchecked(mv);
        let beats = beats_the_long_diagonal(game, tables);
        game.undo();
        beats
    };
    if value > Value::Draw { moves.iter().any(beats) } else { moves.iter().all(beats) }
}

/// A probe relies on this, and would otherwise search millions of positions of five pieces.
#[test]
#[ignore = "slow"]
fn best_play_wins_each_ending_of_international_in_time() {
    let (rules, board) = (Rules::International, Rules::International.board());
    let mut timed: Vec<_> =
        (2..=4).flat_map(|it| Position::materials(rules, it, Scope::Theory).unwrap()).collect();
    timed.retain(|it| {
        it.kings(Color::White) > 0 && (it.men(Color::Black), it.kings(Color::Black)) == (0, 1)
    });
    let tables = Tables::solve(&timed, &mut || false).unwrap();
    for material in timed {
        let limit = if material.size() == 4 { 32 } else { 10 };
        // A loss may be a ply longer than any win.
        let totals = tables.table(material).unwrap().totals();
        assert!(totals.iter().all(|it| it.longest_win < Some(limit)), "{material:?}");
    }

    let (diagonal, others): (Vec<_>, Vec<_>) =
        board.squares(board.all()).partition(|it| it.file() == it.rank());
    let white = |role| Piece { color: Color::White, role };
    let pieces: Vec<_> =
        others.iter().flat_map(|&it| [(it, white(Role::King)), (it, white(Role::Man))]).collect();
    let (mut setup, mut long_wins) = (Setup::empty(), 0);
    for (third, second, first) in
        (0..pieces.len()).flat_map(|a| (0..a).flat_map(move |b| (0..b).map(move |c| (a, b, c))))
    {
        for (&king, &turn) in
            diagonal.iter().flat_map(|king| Color::ALL.iter().map(move |turn| (king, turn)))
        {
            setup.turn = turn;
            setup.pieces = vec![
                pieces[first],
                pieces[second],
                pieces[third],
                (king, Piece { color: Color::Black, role: Role::King }),
            ];
            let Some(position) =
                setup.validate(rules).ok().filter(|it| it.kings(Color::White).any())
            else {
                continue;
            };
            if tables.value(&position, Scope::Theory).unwrap().distance() > Some(10) {
                assert!(beats_the_long_diagonal(&mut Game::new(position), &tables), "{position}");
                long_wins += 1;
            }
        }
    }
    assert!(long_wins > 0);
}

#[test]
fn files_hold_what_memory_does_and_know_their_rules() {
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), Rng::new(4));
    // The values of antidraughts take two bytes.
    for model in [Rules::Frisian, Rules::Antidraughts] {
        let rules = hurried(model, model.row().draws);
        if model == Rules::Antidraughts {
            let error = Tables::open::<Position>(&folder, rules).unwrap_err();
            assert!(error.to_string().contains("other pieces or other rules"), "{error}");
        }
        ::tablebase::build::<Position>(&folder, rules, 3, Scope::Rules, |_| {}, || false).unwrap();
        let (files, memory) =
            (Tables::open::<Position>(&folder, rules).unwrap(), solved(rules, 3, Scope::Rules));
        for game in (0..200).map(|_| Game::new(scattered(rules, 3, &mut rng))) {
            assert_eq!(files.probe(&game).unwrap(), memory.probe(&game).unwrap());
        }
    }
}

#[test]
fn what_no_table_can_hold_is_refused() {
    let (folder, rules) = (tempfile::tempdir().unwrap(), Rules::International);
    for (pieces, code) in
        [(1, "table-size"), (6, "table-too-large"), (8, "table-too-large"), (255, "table-size")]
    {
        let error =
            ::tablebase::build::<Position>(&folder, rules, pieces, Scope::Rules, |_| {}, || false);
        assert_eq!(error.unwrap_err().code(), code, "{pieces}");
    }
    let stopped = ::tablebase::build::<Position>(&folder, rules, 2, Scope::Rules, |_| {}, || true);
    assert_eq!(stopped.unwrap_err().code(), "interrupted");
    let tables = solved(rules, 2, Scope::Rules);
    let uncrowned = Game::new(crate::variant_position("international", "B:W1,40:B20"));
    assert_eq!(tables.probe(&uncrowned).unwrap_err().code(), "unsolved-position");
    assert_eq!(tables.probe(&Game::default()).unwrap_err().code(), "unsolved-position");
    let three = Game::new(position(rules, "W:W40,41:B5"));
    assert_eq!(tables.probe(&three).unwrap_err().code(), "missing-layer");
}

#[test]
fn solving_in_memory_goes_on_where_it_was_stopped() {
    // No other test may have solved these endings.
    let row = Box::leak(Box::new(*Rules::English.row()));
    row.name = "interrupted";
    let material =
        position(Rules::new(row).unwrap(), "W:WK5,K6:BK20").material(Scope::Rules).unwrap();
    let stopped =
        (0..).take_while(|_| !Tables::solve(&[material], &mut || true).unwrap().has(material));
    assert!(stopped.count() > 10);
    let totals =
        Tables::solve(&[material], &mut || true).unwrap().table(material).unwrap().totals();
    assert_eq!((totals[0].wins, totals[1].losses), (14_846, 13_018));
}
