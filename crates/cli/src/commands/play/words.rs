//! What a player can type besides a move, in either language.

use qilu::game_core::{Named, names};

names! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub enum Word, "word" {
        Help => "help" | "?" | "？" | "帮助" | "幫助",
        Moves => "moves" | "着法" | "走法",
        Hint => "hint" | "提示",
        Why => "why" | "为什么" | "為什麼",
        Undo => "undo" | "悔棋",
        Draw => "draw" | "和棋" | "提和" | "求和",
        Resign => "resign" | "认输" | "認輸",
        Time => "time" | "时间到" | "時間到",
        Save => "save" | "保存",
        Export => "export" | "导出" | "導出",
        Quit => "quit" | "exit" | "退出",
    }
}

/// The word that a line starts with, and the rest. A Chinese word needs no space after it.
pub fn split(line: &str) -> Option<(Word, &str)> {
    let mut spellings = Word::ALL.iter().flat_map(|&word| {
        word.aliases().iter().copied().chain([word.name()]).map(move |it| (word, it))
    });
    spellings.find_map(|(word, spelling)| {
        let (start, rest) = line.split_at_checked(spelling.len())?;
        let is_whole = !spelling.is_ascii() || rest.chars().next().is_none_or(char::is_whitespace);
        (start.eq_ignore_ascii_case(spelling) && is_whole).then(|| (word, rest.trim()))
    })
}
