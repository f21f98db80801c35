//! What the tables say, in English and in Chinese.

use game_core::{Phrase, message};

/// Every phrase of this crate.
pub fn phrases() -> Vec<&'static Phrase> {
    PHRASES.into()
}

message::phrases! {
    no_table(folder) = "table.error.no-table",
        "{folder} holds no table of this game: build one there first",
        "{folder} 里没有这种棋的残局库：请先在那里生成";
    missing_layer(path, size) = "table.error.missing-layer",
        "{path} is missing: build the table up to size {size}",
        "缺少 {path}：请把残局库生成到 {size} 子";
    damaged(path, damage) = "table.error.damaged-table",
        "{path} is damaged, since {damage}: building the table again repairs it",
        "{path} 已损坏（{damage}）：重新生成残局库即可修复";
    version(path, found, known) = "table.error.table-version",
        "{path} has format {found}, and only those up to {known} are read: build it again",
        "{path} 的格式版本是 {found}，而最多只能读到 {known}：请重新生成";
    busy(folder) = "table.error.table-busy",
        "another build is running in {folder}", "{folder} 里正在生成另一个残局库";
    interrupted() = "table.error.interrupted",
        "the build was stopped: building again goes on with it", "生成已中止：再次生成即可继续";
    size(size) = "table.error.table-size",
        "this game has no table of size {size}", "这种棋没有 {size} 子的残局库";
    too_large(file, most) = "table.error.table-too-large",
        "{file} would have over {most} entries: choose fewer pieces",
        "{file} 将超过 {most} 项：请减少子数";
    unsolved(needs) = "table.error.unsolved-position",
        "the table holds only positions {needs}", "残局库只收录{needs}的局面";

    wrong_length(found, wanted) = "table.damage.wrong-length",
        "it has {found} bytes, not {wanted}", "有 {found} 字节，而不是 {wanted}";
    cut_short() = "table.damage.cut-short", "it has been cut short", "被截断了";
    bad_block(start) = "table.damage.bad-block",
        "the block at byte {start} fails its checksum", "第 {start} 字节处的数据块校验不符";
    foreign() = "table.damage.foreign", "it does not start as a table does", "开头不像残局库";
    bad_header() = "table.damage.bad-header", "its header fails its checksum", "文件头校验不符";
    other_table() = "table.damage.other-table",
        "it was built for other pieces or other rules", "它是为别的子力或别的规则生成的";
}
