//! Diagrams show the position, and keep text as text.

use diagram::{Diagram, Drawable};
use game_core::{Named, Notation, Position, Rng};

fn attribute_values(svg: &str, name: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    document.descendants().filter_map(|node| Some(node.attribute(name)?.into())).collect()
}

/// Every move of a random game can be drawn, and starts on a piece.
fn draws_a_game<P: Drawable>() {
    for &rules in P::Rules::ALL {
        let (mut position, mut rng) = (P::initial(rules), Rng::new(3));
        for _ in 0..60 {
            let Some(&mv) = rng.pick(&position.legal_moves()) else { break };
            let (scene, trace) = (position.scene(), position.trace(mv));
            let is_occupied =
                |name| scene.spots.iter().any(|s| &s.name == name && s.figure.is_some());
            assert!(trace.stops.iter().take(1).chain(&trace.passed).all(is_occupied), "{trace:?}");

            let mut diagram = Diagram::of(&position);
            diagram.trace(&trace).unwrap();
            let svg = diagram.to_svg();
            assert_eq!(attribute_values(&svg, "data-point").len(), scene.spots.len());
            assert!(!svg.contains("NaN"));
            position.play(mv).unwrap();
        }
    }
}

#[test]
fn every_game_is_drawn() {
    draws_a_game::<chaigou::Position>();
    draws_a_game::<chess::Position>();
    draws_a_game::<chess::variant::Position>();
    draws_a_game::<draughts::Position>();
    draws_a_game::<shuqi::Position>();
}

#[test]
fn a_mirrored_board_has_its_pieces_on_the_dark_squares() {
    use draughts::{Position, Rules};
    let first_dark_square = |variant| {
        let svg = Diagram::of(&Position::initial(variant)).to_svg();
        let path =
            attribute_values(&svg, "d").into_iter().find(|path| path.contains("v-")).unwrap();
        path[1..].split(' ').next().unwrap().parse::<f32>().unwrap()
    };
    assert!(first_dark_square(Rules::Italian) > first_dark_square(Rules::English));
    assert_eq!(first_dark_square(Rules::Turkish), first_dark_square(Rules::Russian));
}

#[test]
fn marks_show_in_a_terminal_from_either_side() {
    let position =
        draughts::Position::read_position(draughts::Rules::Russian, "W:Wc3:Bd4,Kh8").unwrap();
    let mut diagram = Diagram::of(&position);
    diagram.trace(&position.trace(position.legal_moves()[0])).unwrap();
    diagram.highlight(" Ａ1").unwrap();
    diagram.flip();
    let expected = " \
1       .       .       .     [ .]
 2   .       .       .       .
 3       .       .     ( w)      .
 4   .       .     < b>      .
 5       .     [ .]      .       .
 6   .       .       .       .
 7       .       .       .       .
 8   B       .       .       .
     h   g   f   e   d   c   b   a
c3 → e5
";
    assert_eq!(diagram.to_text(), expected);
}

#[test]
fn pockets_change_ends_with_their_sides() {
    use chess::variant::{Position, Rules};
    let fen = "4k3/8/8/8/8/8/8/4K3[QPPn] b - - 0 1";
    let mut position = Position::read_position(Rules::Crazyhouse, fen).unwrap();
    let trace = position.trace(position.read_move("N@c6").unwrap());
    position.play_text("N@c6").unwrap();
    let mut diagram = Diagram::of(&position);
    diagram.trace(&trace).unwrap();
    assert!(diagram.to_text().starts_with("           - ( -)  -   -   -\n 8 "));
    diagram.flip();
    let expected = "          2P   -   -   -   Q
 1   .   .   .   K   .   .   .   .
 2   .   .   .   .   .   .   .   .
 3   .   .   .   .   .   .   .   .
 4   .   .   .   .   .   .   .   .
 5   .   .   .   .   .   .   .   .
 6   .   .   .   .   . [ n]  .   .
 7   .   .   .   .   .   .   .   .
 8   .   .   .   k   .   .   .   .
     h   g   f   e   d   c   b   a
           - ( -)  -   -   -
n@ → c6
";
    assert_eq!(diagram.to_text(), expected);
    let svg = diagram.to_svg();
    assert_eq!(attribute_values(&svg, "data-count").concat(), "2000100000");
    assert_eq!(attribute_values(&svg, "data-piece").len(), 5);
}

#[test]
fn the_checks_that_remain_stay_with_their_sides() {
    use chess::variant::{Position, Rules};
    let fen = "4k3/8/8/8/8/8/8/R3K3 w - - 1+3 0 1";
    let mut diagram = Diagram::of(&Position::read_position(Rules::ThreeCheck, fen).unwrap());
    for expected in [[("8", "+++"), ("1", "+")], [("1", "+"), ("8", "+++")]] {
        let text = diagram.to_text();
        let rows = text.lines().filter(|row| row.ends_with('+'));
        let ends: Vec<_> = rows.map(|row| (&row[1..2], row.rsplit(' ').next().unwrap())).collect();
        assert_eq!(ends, expected);
        diagram.flip();
    }
}

#[test]
fn an_explosion_rings_what_it_takes() {
    use chess::variant::{Position, Rules};
    let fen = "2rn2k1/2pp4/8/8/8/8/8/3RK3 w - - 0 1";
    let position = Position::read_position(Rules::Atomic, fen).unwrap();
    let trace = position.trace(position.read_move("Rxd7").unwrap());
    assert_eq!(trace.passed, ["d7", "c8", "d8"]);
}

#[test]
fn a_shuqi_chain_is_traced_with_its_equations() {
    let mut position = shuqi::Position::solitaire(shuqi::Rules::Standard);
    position.play_text("d4-e8").unwrap();
    let trace = position.trace("d1-f8".parse().unwrap());
    assert_eq!(trace.stops, ["d1", "d4", "f8"]);
    assert_eq!(trace.passed, ["d2", "d3", "e8"]);
    assert_eq!(trace.notes, ["1. d1-d4: 3-2 = 1", "2. d4-f8: 1"]);
}

#[test]
fn a_point_off_the_board_is_refused() {
    let error = Diagram::of(&chess::Position::default()).arrow("e2", "e9").unwrap_err();
    assert_eq!(error.to_string(), "point: expected a point of this board, such as a1, found `e9`");
}

#[test]
fn captions_stay_text() {
    let caption = r#"</text><script>alert("棋" & 'x')</script>]]>"#;
    let mut diagram = Diagram::of(&chess::Position::default());
    diagram.caption(caption);
    diagram.caption("\x1b[2J\0\u{ffff}");
    let svg = diagram.to_svg();
    let document = roxmltree::Document::parse(&svg).unwrap();
    assert!(document.descendants().any(|node| node.text() == Some(caption)));
    assert!(!svg.contains("<script") && !diagram.to_text().contains('\x1b'));
}
