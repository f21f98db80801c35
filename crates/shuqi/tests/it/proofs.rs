//! Proofs are checked against the bare board, with nothing from the generator.

use std::collections::{BTreeSet, HashSet};

use expr_solver::{Budget, Equation, Solver, Value};
use game_core::Rng;
use proptest::prelude::*;
use shuqi::Tactic::*;
use shuqi::{Game, Kind, Move, Point, Position, Proof, Rules, Setup, Style, prelude::*};

use crate::{arranged, position, property_config, reference, rows, scattered};

fn verify(position: &Position, mv: Move, proof: &Proof) {
    let (from, to) = mv.ends().unwrap();
    let mut board = Setup::from(position);
    let mover = board.get(from).unwrap();
    board.set(from, None);

    let (mut at, mut segments, mut distance) = (from, Vec::new(), 0);
    for leg in proof.route().legs() {
        let way: Vec<Point> =
            at.ray(mover.side, leg.direction()).take_while(|&point| point != leg.to()).collect();
        let last = way.last().copied().unwrap_or(at);
        assert_eq!((leg.from(), last.neighbour(mover.side, leg.direction())), (at, Some(leg.to())));
        assert!(board.get(leg.to()).is_none() && (way.is_empty() || board.get(last).is_some()));
        let pieces: Vec<_> = way.iter().filter_map(|&point| board.get(point)).collect();
        assert!(pieces.iter().map(|piece| &piece.digit).eq(leg.digits()));
        segments.push(BTreeSet::from_iter(pieces));
        (at, distance) = (leg.to(), way.len() + 1);
    }
    assert!(at == to && to != from && proof.route().piece() == mover);

    let sizes: Vec<_> = segments.iter().map(BTreeSet::len).collect();
    match proof.route().kind() {
        Kind::Step => return assert_eq!((sizes, distance), (vec![0], 1)),
        Kind::Hop => return assert_eq!((sizes, distance), (vec![1], 2)),
        Kind::Span => {
            assert!(sizes.len() == 1 && sizes[0] > 1);
            assert_eq!(proof.value(), Some(u64::from(mover.digit).into()));
        }
        Kind::Chain => {
            assert!(!sizes.contains(&0) && sizes.iter().any(|&size| size > 1));
            assert!(segments.iter().any(|segment| *segment != segments[0]));
        }
    }
    assert_eq!(proof.equations().len(), segments.len());
    for (expr, segment) in proof.equations().iter().zip(segments) {
        let digits: Vec<u64> = segment.iter().map(|piece| piece.digit.into()).collect();
        let equation: Equation = expr.to_string().parse().unwrap();
        let judgement = equation.judge(&digits, position.rules().level());
        assert_eq!(judgement.value(), Some(proof.value().unwrap()), "{proof}");
    }
}

fn verify_all(position: &Position) {
    for mv in position.legal_moves().into_iter().filter(|mv| mv.ends().is_some()) {
        verify(position, mv, &position.proof(mv).unwrap());
        let reading = position.read_spoken(&position.write_move_as(mv, Style::Spoken)).unwrap();
        assert_eq!((reading.to_move(), reading.check_complete()), (mv, Ok(())));
    }
}

proptest! {
    #![proptest_config(property_config(100))]

    #[test]
    fn every_proof_holds(rules in prop::sample::select(Rules::ALL), seed: u64) {
        verify_all(&scattered(rules, &mut Rng::new(seed)));
    }

    #[test]
    fn no_route_is_shorter_than_a_proof(rules in prop::sample::select(Rules::ALL), seed: u64) {
        let position = scattered(rules, &mut Rng::new(seed));
        prop_assume!(reference::is_within_reach(&position, 0));
        for (mv, legs) in reference::fewest_legs(&position) {
            let proof = position.proof(mv).map(|proof| proof.route().legs().len());
            prop_assert_eq!(proof, position.is_legal(mv).then_some(legs));
        }
    }

    #[test]
    fn other_routes_hold_too(rules in prop::sample::select(Rules::ALL), seed: u64) {
        let mut rng = Rng::new(seed);
        let position = scattered(rules, &mut rng);
        let mv = *rng.pick(&position.legal_moves()).unwrap();
        let routes: Vec<_> = position.routes(mv, 6).take(30).collect();
        prop_assert!(routes.is_sorted_by_key(|route| route.legs().len()));
        prop_assert_eq!(routes.iter().collect::<HashSet<_>>().len(), routes.len());
        routes.into_iter().for_each(|route| verify(&position, mv, &route.into_proof()));
    }
}

#[test]
fn chains_with_large_values_have_proofs() {
    for row in rows(include_str!("../data/shuqi-moves.tsv")).filter(|row| row[1] == "large-value") {
        verify_all(&position(row[0], row[2]));
    }
}

#[test]
fn a_move_gives_its_routes_their_values_and_every_expression() {
    let position = arranged(Rules::Standard, "4e1 7e2 1e3 3e5 5e6 9e7");
    let routes: Vec<_> = position.routes("e1-e8".parse().unwrap(), 2).collect();
    let spoken: Vec<_> = routes.iter().map(ToString::to_string).collect();
    assert_eq!(spoken, ["④右平跨⑦①③⑤⑨", "④右平跨⑦①，右平跨③⑤⑨"]);
    assert_eq!(routes[0].common_values(Budget::DEFAULT).unwrap(), [Value::from(4)]);
    assert_eq!(routes[1].common_values(Budget::DEFAULT).unwrap(), [6, 7, 8].map(Value::from));
    assert_eq!(routes[1].proof_for(8.into()).unwrap().value(), Some(8.into()));
    assert_eq!((routes[0].proof_for(5.into()), routes[1].proof_for(5.into())), (None, None));
    let solver = Solver::new(&routes[1].legs()[0].numbers(), position.rules().level()).unwrap();
    assert_eq!(solver.count(7), Ok(2));
    assert_eq!(position.routes("e1-k1".parse().unwrap(), 9).count(), 0);
}

#[test]
fn routes_are_labelled_with_their_tactics() {
    for (pieces, text, tactics) in [
        ("8e1 6e4 2e5 4f3", "8右平跨62，左平跨26，右斜进跨4", &[FollowFirst][..]),
        ("8e1 6e2 2e3 4f4", "8右平跨62，右斜进跨4", &[]),
        ("8g1 4f1 6e4 2e5", "8左斜退跨4，右平跨62，左平跨26", &[FollowLater]),
        ("0e1 6e2 2e3 1e5", "0右平跨62，左平跨26，右平跨621", &[FollowFirst, InchToFoot]),
        ("6e4 2e3 7e2 4e6", "6左平跨27，右平跨724", &[RetreatToAdvance]),
        ("6e1 9e2 8e3 2f1 7g1 3h1", "6右平跨98，左平跨89，右斜进跨273", &[Feint]),
        ("2e1 8e2 1e3 3e4 5e6 6e7 ff5 4g5", "2右平跨81356，左平跨65，右斜进跨54", &[Branch]),
        (
            "9e3 1e2 7e5 6e6 bf4",
            "9左平跨1，右平跨176，左平跨67，右斜进跨1",
            &[RetreatToAdvance, Branch, BothWays],
        ),
    ] {
        let reading = arranged(Rules::Grade3, pieces).read_spoken(text);
        assert_eq!(reading.expect(text).route().unwrap().tactics(), tactics, "{text}");
    }
}

#[test]
fn a_move_is_explained() {
    let game = Game::new(arranged(Rules::Standard, "6e4 2e3 7e2 4e6"));
    let remarks = Position::explain(&game, "e4-e7".parse().unwrap());
    assert_eq!(
        remarks.iter().map(|remark| remark.to_string()).collect::<Vec<_>>(),
        [
            "e4-e7 is a chain (连跨) by red 6, over 2 segments that each make 5",
            "leg 1, e4 to e1 over 2 7: 7-2 = 5",
            "leg 2, e1 to e7 over 7 2 4: 7-4+2 = 5",
            "tactic: retreat-to-advance (以退为进)",
            "spoken: ⑥左平跨②⑦（7－2＝5），右平跨⑦②④（7－4＋2＝5）",
        ]
    );
}
