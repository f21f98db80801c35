//! What Chaigou's table says, in English and in Chinese.

use game_core::{Phrase, message};

/// Every phrase of this crate.
pub fn phrases() -> Vec<&'static Phrase> {
    PHRASES.into()
}

message::phrases! {
    no_table(folder) = "table.error.no-table",
        "{folder} holds no table: build one there first", "{folder} 里没有残局库：请先在那里生成";
    missing_layer(path, villagers) = "table.error.missing-layer",
        "{path} is missing: build the table up to {villagers} villagers",
        "缺少 {path}：请把残局库生成到 {villagers} 个村民";
    damaged(path, damage) = "table.error.damaged-table",
        "{path} is damaged, since {damage}: building the table again repairs it",
        "{path} 已损坏（{damage}）：重新生成残局库即可修复";
    version(path, found, known) = "table.error.table-version",
        "{path} has format {found}, and only {known} is read: build it again",
        "{path} 的格式版本是 {found}，而只能读 {known}：请重新生成";
    busy(folder) = "table.error.table-busy",
        "another build is running in {folder}", "{folder} 里正在生成另一个残局库";
    villager_count(most, villagers) = "table.error.villager-count",
        "a table has 1 to {most} villagers, not {villagers}",
        "残局库的村民数是 1 到 {most}，不是 {villagers}";
    unsolved(needs) = "table.error.unsolved-position",
        "the table holds only positions {needs}", "残局库只收录{needs}的局面";

    small_board() = "table.needs.small-board", "on the 5 × 5 board", "五路棋盘上";
    revised_rules() = "table.needs.revised-rules", "under the revised rules", "修订规则下";
    three_jackals() = "table.needs.three-jackals", "with three jackals", "有三只豺狗";
    fifteen_villagers() = "table.needs.fifteen-villagers",
        "with at most fifteen villagers", "至多十五个村民";

    no_header() = "table.damage.no-header", "it has no header", "没有文件头";
    wrong_length(found, wanted) = "table.damage.wrong-length",
        "it has {found} bytes, not {wanted}", "有 {found} 字节，而不是 {wanted}";
    cut_short() = "table.damage.cut-short", "it has been cut short", "被截断了";
    bad_block(start) = "table.damage.bad-block",
        "the block at byte {start} fails its checksum", "第 {start} 字节处的数据块校验不符";
    foreign() = "table.damage.foreign",
        "it does not start as a Chaigou table does", "开头不像豺狗棋残局库";
    bad_header() = "table.damage.bad-header", "its header fails its checksum", "文件头校验不符";
    other_layer(villagers) = "table.damage.other-layer",
        "it is the file for {villagers} villagers", "这是 {villagers} 个村民的文件";
    contradiction() = "table.damage.contradiction",
        "its values contradict one another", "其中的值互相矛盾";
}
