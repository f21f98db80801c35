//! What a player can type besides a move, in either language.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Word {
    Help,
    Moves,
    Hint,
    Why,
    Undo,
    Draw,
    Resign,
    Time,
    Save,
    Export,
    Quit,
}

const WORDS: [(Word, &[&str]); 11] = [
    (Word::Help, &["help", "?", "？", "帮助", "幫助"]),
    (Word::Moves, &["moves", "着法", "走法"]),
    (Word::Hint, &["hint", "提示"]),
    (Word::Why, &["why", "为什么", "為什麼"]),
    (Word::Undo, &["undo", "悔棋"]),
    (Word::Draw, &["draw", "和棋", "提和", "求和"]),
    (Word::Resign, &["resign", "认输", "認輸"]),
    (Word::Time, &["time", "时间到", "時間到"]),
    (Word::Save, &["save", "保存"]),
    (Word::Export, &["export", "导出", "導出"]),
    (Word::Quit, &["quit", "exit", "退出"]),
];

/// The word that a line starts with, and the rest. A Chinese word needs no space after it.
pub fn split(line: &str) -> Option<(Word, &str)> {
    let mut spellings = WORDS.iter().flat_map(|&(word, all)| all.iter().map(move |&it| (word, it)));
    spellings.find_map(|(word, spelling)| {
        let (start, rest) = line.split_at_checked(spelling.len())?;
        let is_whole = !spelling.is_ascii() || rest.chars().next().is_none_or(char::is_whitespace);
        (start.eq_ignore_ascii_case(spelling) && is_whole).then(|| (word, rest.trim()))
    })
}
