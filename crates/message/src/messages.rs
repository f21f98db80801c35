//! What this crate says.

use alloc::vec::Vec;

use crate::Phrase;

/// Every phrase of this crate.
pub fn phrases() -> Vec<&'static Phrase> {
    PHRASES.into()
}

crate::phrases! {
    text(text) = "text", "{text}", "{text}";
    at(place, cause) = "at", "{place}: {cause}", "{place}：{cause}";

    not_found(english) = "io.not-found", "{english}", "找不到这个文件或文件夹";
    permission_denied(english) = "io.permission-denied", "{english}", "没有权限";
    is_a_folder(english) = "io.is-a-folder", "{english}", "这是文件夹，不是文件";
    disk_full(english) = "io.disk-full", "{english}", "磁盘已满";
    system_error(english) = "io.other", "{english}", "系统报错：{english}";
}
