use shuqi::{MAX_SPOKEN_LEGS, Position, Rules, Style, prelude::*};

use crate::arranged;

/// The move in plain form, or the code of its refusal.
fn heard(position: &Position, text: &str) -> String {
    position.read_move(text).map_or_else(|error| error.code().into(), |mv| mv.to_string())
}

fn standard(pieces: &str) -> Position {
    arranged(Rules::Standard, pieces)
}

#[test]
fn every_habit_of_speech_is_read() {
    let position = standard("4f1 3f2 5f3 9f4 7g5 1h5");
    for text in [
        "④右平跨③⑤⑨（3×5－9＝6），右斜进跨⑦①（7－1＝6）",
        "4右平跨359，右斜进跨7、1，7-1=6； 3*5-9=6 ；",
        "4号棋先右平跨3、5、9（3*5—9=6）再右斜进跨7/1（7-1=6）两段",
        "４右平跨９．５．３，右斜进跨１ ７",
        "④右平③⑤⑨右斜进⑦①归位。",
        "4右平跨3/5/9,3×5=15，15-9=6，右斜进跨7/1 7-1=6",
        "4右平跨359；右斜进跨71。（3*5=15；15-9=6；7-1=6）",
        "4右平跨3*5-9=6 右斜进跨7-1=6",
        "4右平跨（3+9）-5=7，右斜进跨7/1=7",
        "红方：④号棋子右平跨③⑤⑨(2.5)，右斜进跨⑦①两段，落于①前方空位",
        " “④右平跨③⑤⑨，右斜進跨⑦①，到（5.6）” ",
        "④跨③⑤⑨，跨⑦①",
        "(2.1)-(5.6)",
        "④到(5.6)",
    ] {
        assert_eq!(heard(&position, text), "f1-i6", "{text}");
    }
    let start = Position::default();
    for (text, mv) in [
        ("1左斜进移一步，", "d4-e7"),
        ("①右斜进", "d4-e8"),
        ("7左斜进邻3", "c3-e6"),
        ("⑦左斜进", "c3-e6"),
        ("0号棋右斜进跨⑦⑧①， 8-7-1=0", "a1-e8"),
        ("◎左斜进跨⑨⑤④落于④前方，（9-4-5=0）", "a1-e4"),
    ] {
        assert_eq!(heard(&start, text), mv, "{text}");
    }
}

#[test]
fn green_speaks_from_its_own_side() {
    let position = Position::default().after("d4-e8".parse().unwrap()).unwrap();
    assert_eq!(heard(&position, "①右斜进移"), "l1-k4");
    assert_eq!(heard(&position, "绿①到(1.8)"), "l1-k4");
    assert_eq!(heard(&position, "红①右斜进移"), "not-your-piece");
    assert_eq!(position.write_move_as("l1-k4".parse().unwrap(), Style::Spoken), "①右斜进移");
}

#[test]
fn the_wrong_examples_of_the_lessons_are_refused() {
    let four = standard("8h1 7h2 1h3 2h4 4h6");
    assert_eq!(heard(&four, "8右平跨7124,7-1-2+4=8"), "h1-h7");
    assert_eq!(heard(&four, "h1-h8"), "wrong-landing");
    assert_eq!(heard(&four, "8右平跨7124,落于(4.8)"), "wrong-landing");
    assert_eq!(heard(&four, "8右平跨7124,2*4*1=8"), "missing-number");
    assert_eq!(heard(&four, "8右平跨7124,8*（7-1-2-4）=8"), "uses-mover");

    for (pieces, plain) in [("8h1 ih2", "h1-h3"), ("8h1 ih3", "no-calculation")] {
        assert_eq!(heard(&standard(pieces), "8右平跨8，8=8"), "no-calculation");
        assert_eq!(heard(&standard(pieces), if plain == "h1-h3" { plain } else { "h1-h4" }), plain);
    }
    let nines = standard("4h1 9h2 ji3");
    assert_eq!(heard(&nines, "4右平跨9；左斜进跨9. （9=9）"), "no-calculation");
    assert_eq!(heard(&nines, "h1-j3"), "no-calculation");

    let pair = standard("8h1 6h4 2h5");
    assert_eq!(heard(&pair, "8右平跨6、2，再左平跨2、6"), "one-segment-only");
    assert_eq!(heard(&pair, "h1-h3"), "one-segment-only");
}

#[test]
fn a_spoken_move_stands_or_falls_by_its_own_route() {
    let position = standard("4e1 7e2 1e3 3e5 5e6 9e7");
    assert_eq!(heard(&position, "4右平跨（9-7）*（5-3）*1=4"), "e1-e8");
    assert_eq!(heard(&position, "4右平跨7/1（7*1=7）；右平跨3/5/9（9+3-5=7）"), "e1-e8");
    assert_eq!(heard(&position, "4右平跨7/1（7+1=8）；右平跨3/5/9（9+3-5=7）"), "wrong-value");
    assert_eq!(heard(&position, "4右平跨71359（9+3-5-7+1=1）"), "wrong-value");
    assert_eq!(heard(&position, "4右平跨71；右平跨359（3+5+9=17）"), "cannot-make");
    // A span gets there, but this chain does not.
    let position = standard("9e1 8e2 0e3 1e5");
    assert_eq!(heard(&position, "e1-e6"), "e1-e6");
    assert_eq!(heard(&position, "9右平跨80，右平跨1"), "no-common-value");
}

#[test]
fn each_misfit_is_named() {
    let position = standard("4h1 7h2 1h3 3h8 5i1 6j1");
    for (text, code) in [
        ("0右平移", "no-such-piece"),
        ("4左平移", "off-board"),
        ("4右平移", "occupied"),
        ("4右平邻", "no-hop"),
        ("4右斜退跨2", "nothing-to-jump"),
        ("4右平跨72", "wrong-digits"),
        ("4右平跨7", "no-landing"),
        ("4右平跨713", "no-landing"),
        ("4跨99", "no-such-segment"),
        ("4右平跨71", "span-value"),
        ("4右平跨71，右平移", "step-in-chain"),
        ("4右斜进移，叫停", "cannot-stop"),
        ("停着", "cannot-pass"),
        ("4右平跨71（7-=6）", "syntax"),
        ("4向上跳", "syntax"),
    ] {
        assert_eq!(heard(&position, text), code, "{text}");
    }
}

#[test]
fn digits_that_fit_two_segments_are_ambiguous() {
    let position = standard("8h4 6h5 2h6 gh3 ch2");
    let error = position.read_move("⑧跨②⑥").unwrap_err();
    assert_eq!(error.to_string(), "ambiguous: it could be ⑧左平跨⑥② or ⑧右平跨⑥②");
    assert_eq!(heard(&position, "⑧左平跨②⑥"), "h4-h1");
    assert_eq!(heard(&standard("8h1 6h2 2h3 0h5"), "⑧右平跨"), "ambiguous");
}

#[test]
fn a_missing_equation_matters_only_in_a_competition() {
    let complete = |text| Position::default().read_spoken(text).unwrap().check_complete();
    assert_eq!(complete("a1-e8").unwrap_err().code(), "missing-route");
    assert_eq!(complete("◎右斜进跨⑧⑦①").unwrap_err().code(), "missing-equation");
    assert_eq!(complete("◎右斜进跨⑧⑦①，8-7-1=0"), Ok(()));
    assert_eq!(complete("⑦左斜进邻"), Ok(()));
}

#[test]
fn the_level_limits_the_equation() {
    let text = "2右平跨018（10-8=2）";
    assert_eq!(heard(&arranged(Rules::Grade3, "2h1 0h2 1h3 8h4"), text), "h1-h5");
    let text = "6右平跨32（3×2=6）";
    assert_eq!(heard(&arranged(Rules::Grade1, "6h1 3h2 2h3"), text), "span-value");
    let text = "1右平跨231（3-2=1，1×1=1）";
    assert_eq!(heard(&arranged(Rules::Grade1, "1h1 2h2 3h3 bh4"), text), "span-value");
    let text = "4右平跨22（2×2=4）";
    assert_eq!(heard(&arranged(Rules::Grade1, "4h1 2h2 ch3"), text), "not-allowed");
}

#[test]
fn limits_are_named() {
    let start = Position::default();
    let error = start.read_move(&format!("①{}", "跨".repeat(MAX_SPOKEN_LEGS + 1))).unwrap_err();
    assert!(error.to_string().contains("at most 100 legs"));
    assert_eq!(heard(&start, &format!("◎{}", "跨".repeat(MAX_SPOKEN_LEGS))), "too-vague");
    assert_eq!(heard(&start, &"①".repeat(2000)), "too-long");
}
