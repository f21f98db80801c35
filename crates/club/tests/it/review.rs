use club::{Review, Severity};
use qilu::{
    AnyGame, AnyTree, Computer, GameKind, Language, Table, game_core::Rng, search::Limits,
    tablebase::Scope,
};

use crate::record;

fn review(tree: AnyTree, mut computer: Computer, depth: u8) -> Review {
    let mut review = Review::new(tree).unwrap();
    while review.advance(&mut computer, Limits::depth(depth)).unwrap() {}
    review
}

fn play_at_random(mut game: AnyGame, seed: u64, plies: usize) -> AnyGame {
    let mut rng = Rng::new(seed);
    while let Some(text) = rng.pick(&game.legal_moves()).filter(|_| game.plies() < plies) {
        game.play(text).unwrap();
    }
    game
}

#[test]
fn the_losing_move_is_marked_and_the_players_notes_stay() {
    let pgn = "[White \"<b>\"]\n1. e4 {Mine. [%eval 9.99]} e5 2. Bc4 Nc6 3. Qh5 Nf6 (3... g6) 4. Qxf7# 1-0";
    let review = review(record(pgn).to_tree().unwrap(), Computer::new(0), 3);
    assert!(
        review.summary()[0].to_string().starts_with("The game was lost at move 3, Nf6 by black.")
    );
    assert_eq!(review.prospects()[6..], [1000, 1000]);
    let text = review.commented(Language::English).write().unwrap().replace('\n', " ");
    for kept in ["Mine. [%eval 9.99]", "Nf6 $4", "3... g6", "The game was lost here.", "[%eval #1]"]
    {
        assert!(text.contains(kept), "{kept} in {text}");
    }
    assert_eq!(review.graph(Language::Chinese).matches("data-node").count(), 8);
}

#[test]
fn every_game_gives_a_record_that_reads_back() {
    for kind in GameKind::all() {
        let game = play_at_random(AnyGame::new(kind), 1, 12);
        let review = review(AnyTree::from(&game), Computer::new(0), 2);
        let report = record(&review.commented(Language::Chinese).write().unwrap()).check();
        assert_eq!(
            (report.faults, report.game.unwrap().position()),
            (vec![], game.position()),
            "{kind}"
        );
        assert_eq!(review.bars().chars().count(), game.plies() + 1);
    }
}

#[test]
fn with_a_table_the_mistakes_are_just_the_moves_that_change_the_result() {
    let folder = tempfile::tempdir().unwrap();
    let table =
        Table::build(&folder, "chaigou".parse().unwrap(), 4, Scope::Rules, |_| {}, || false)
            .unwrap();
    let (mut count, mut exact) = (0, 0);
    for seed in 0..12 {
        let start =
            AnyGame::from_position("chaigou".parse().unwrap(), "5/5/vv3/j1v2/jj1v1 v").unwrap();
        let game = play_at_random(start, seed, 4);
        let winner_at = |ply| {
            let mut game = game.clone();
            while game.plies() > ply && game.undo() {}
            let probe = table.probe(&game).unwrap();
            (Table::winner(&game, probe.value), probe.is_exact)
        };
        let (winners, are_exact): (Vec<_>, Vec<_>) = (0..=4).map(winner_at).unzip();
        let changes: Vec<_> =
            (1..winners.len()).filter(|&ply| winners[ply - 1] != winners[ply]).collect();
        let mut computer = Computer::new(0);
        computer.set_table(table.clone());
        let review = review(AnyTree::from(&game), computer, 1);
        let plies: Vec<_> =
            review.mistakes().iter().map(|it| review.annotated().ply(it.node)).collect();
        assert_eq!(plies, changes);
        // The bans leave some draws open.
        let is_exact = review.summary()[1].key() == "club.review.exact";
        assert_eq!(is_exact, !are_exact.contains(&false));
        (count, exact) = (count + changes.len(), exact + usize::from(is_exact));
    }
    assert!(count > 0 && (1..12).contains(&exact), "{exact}");
}

#[test]
fn a_drawn_ending_has_no_blunder_and_nor_has_the_way_into_it() {
    let reviewed = |text: &str| review(record(text).to_tree().unwrap(), Computer::new(0), 4);
    let drawn = reviewed("[FEN \"W:WK1,K2:BK50\"]\n1. 2-8 50-44 2. 8-3 44-49 3. 1-7 49-35 *");
    assert_eq!((drawn.mistakes(), drawn.prospects()), (vec![], vec![0; 7]));
    assert_eq!(drawn.summary()[1].key(), "club.review.exact");

    // The search sees that the exchange leaves two kings against one.
    let before = reviewed("[FEN \"B:WK1,K2,K28:BK50,K15\"]\n1... 50x17 2. 1-6 *");
    assert!(before.prospects()[0].abs() < 100, "{:?}", before.prospects());

    // 45-50 brings about the draw by the count, and play goes on past it.
    assert_eq!(
        reviewed("[GameType \"20\"][FEN \"W:WK6,K2:BK45:H8\"]\n1. 2-8 45-50 2. 8-17 *").mistakes(),
        []
    );

    let lost = reviewed("[GameType \"21\"][FEN \"B:WK14,K19:BK1,K2\"]\n1. 2-6 19-15 2. 6-10 *");
    assert_eq!(lost.summary()[1].key(), "club.review.exact");
}

#[test]
fn a_solitaire_that_stops_short_of_285_has_a_blunder() {
    let swapped = "[FEN \"0/98/765/2.34/....1....../........../........./......../........./........../.........../..../.../../. r\"]";
    let review =
        review(record(&format!("{swapped}\nk5-l2:stop")).to_tree().unwrap(), Computer::new(0), 1);
    assert_eq!(review.mistakes()[0].severity, Severity::Blunder);
}

#[test]
fn a_bare_result_names_the_loser() {
    let verdict = |text| {
        review(record(text).to_tree().unwrap(), Computer::new(0), 2).summary()[0].to_string()
    };
    assert_eq!(verdict("1. e4 e5 0-1"), "No single move lost the game for white.");
    assert_eq!(verdict("1. 32-28 17-21 2-0"), "No single move lost the game for black.");
    assert_eq!(
        verdict("1. e4 e5 2. Qh5 Nc6 3. Qxf7+ Kxf7 1/2-1/2"),
        "Neither side has lost the game."
    );
}

#[test]
fn a_mistake_has_the_numbers_that_the_page_and_the_record_give_it() {
    let late =
        "[FEN \"r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 40\"] Nf6 Qxf7#";
    let chess = review(record(late).to_tree().unwrap(), Computer::new(0), 2);
    assert!(chess.describe(&chess.mistakes()[0]).to_string().starts_with("At move 40, Nf6"));

    let game = play_at_random(AnyGame::new("shuqi".parse().unwrap()), 1, 30);
    let shuqi = review(AnyTree::from(&game), Computer::new(0), 2);
    let mistake = shuqi.mistakes().pop().unwrap();
    let ply = mistake.index + 1;
    let place = format!("At move {} (ply {ply}), ", ply.div_ceil(2));
    assert!(shuqi.describe(&mistake).to_string().starts_with(&place));
}

#[test]
fn the_game_is_reviewed_and_not_the_analysis_above_it() {
    let pgn = "1. e4 e5 2. Bc4 Nc6 3. Qh5 g6 (3... Nf6 4. Qxf7# {[%last played]}) 1-0";
    let review = review(record(pgn).to_tree().unwrap(), Computer::new(0), 3);
    assert_eq!(review.annotated().text(review.turning_point().unwrap().node), "Nf6");
}

#[test]
fn chaigous_moves_are_in_the_readers_language() {
    let tree = AnyTree::from(&play_at_random(AnyGame::new("chaigou".parse().unwrap()), 1, 30));
    let review = review(tree, Computer::new(0), 4);
    let said = review.describe(&review.mistakes()[0]);
    assert!(said.to_string().is_ascii(), "{said}");
    assert!(
        ["豺狗", "村民"]
            .iter()
            .any(|it| said.render(Language::Chinese).contains(&format!("是 {it}")))
    );
}
