//! What the Syzygy prober says, in English and in Chinese.

use game_core::{Phrase, message};

/// Every phrase of this crate.
pub fn phrases() -> Vec<&'static Phrase> {
    PHRASES.into()
}

message::phrases! {
    no_table(folder) = "syzygy.error.no-table",
        "{folder} holds no Syzygy tables, which are files such as KQvK.rtbw",
        "{folder} 里没有 Syzygy 残局库（即 KQvK.rtbw 这样的文件）";
    missing(file, folder) = "syzygy.error.missing-table",
        "{file} is missing from {folder}", "{folder} 里缺少 {file}";
    damaged(path, damage) = "syzygy.error.damaged-table",
        "{path} is damaged, since {damage}: download it again",
        "{path} 已损坏（{damage}）：请重新下载";
    unsolved(needs) = "syzygy.error.unsolved-position",
        "Syzygy tables hold only positions {needs}", "Syzygy 残局库只收录{needs}的局面";

    standard_rules() = "syzygy.needs.standard-rules", "under the standard rules", "标准规则下";
    few_pieces(most) = "syzygy.needs.few-pieces",
        "with at most {most} pieces", "至多 {most} 个棋子";
    no_castling() = "syzygy.needs.no-castling", "without castling rights", "没有易位权";
    both_kings() = "syzygy.needs.both-kings", "with both kings", "双方都有王";
    no_stranded_pawn() = "syzygy.needs.no-stranded-pawn",
        "without a pawn on a back rank", "底线上没有兵";

    foreign() = "syzygy.damage.foreign",
        "it does not start as a Syzygy table of its kind does", "开头不像这一类 Syzygy 残局库";
    cut_short() = "syzygy.damage.cut-short", "it has been cut short", "被截断了";
    wrong_length(found) = "syzygy.damage.wrong-length",
        "no table has a length of {found} bytes", "残局库的长度不可能是 {found} 字节";
    bad_checksum() = "syzygy.damage.bad-checksum", "it fails its checksum", "校验不符";
    other_pieces() = "syzygy.damage.other-pieces",
        "it does not list the pieces that its name does", "所列的棋子与文件名不符";
    bad_header() = "syzygy.damage.bad-header", "its header is invalid", "文件头无效";
    bad_data() = "syzygy.damage.bad-data", "its values cannot be decoded", "其中的值无法解码";
    contradiction() = "syzygy.damage.contradiction",
        "the tables' values contradict one another", "残局库中的值互相矛盾";
}
