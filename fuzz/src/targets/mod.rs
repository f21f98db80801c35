//! Each target takes any bytes, and panics if a check fails.

mod chaigou_moves;
mod chess_moves;
mod draughts_moves;
mod equation;
mod move_text;
mod polyglot_book;
mod position_text;
mod protocols;
mod shuqi_moves;
mod stored;
mod syzygy_file;
mod table_file;
mod variant_moves;

use crate::records;

/// A target's name, which is also the folder of its seeds, and its function.
pub type Target = (&'static str, fn(&[u8]));

/// Every target.
pub const ALL: [Target; 20] = [
    ("position_text", |bytes| position_text::run(text(bytes))),
    ("move_text", |bytes| move_text::run(text(bytes))),
    ("equation", |bytes| equation::run(text(bytes))),
    ("pgn", records::check::<chess::Position>),
    ("variant_pgn", records::check::<chess::variant::Position>),
    ("pdn", records::check::<draughts::Position>),
    ("chaigou_record", records::check::<chaigou::Position>),
    ("shuqi_record", records::check::<shuqi::Position>),
    ("stored", stored::run),
    ("table_file", table_file::run),
    ("syzygy_file", syzygy_file::run),
    ("polyglot_book", polyglot_book::run),
    ("uci", |bytes| protocols::uci(text(bytes))),
    ("hub", |bytes| protocols::hub(text(bytes))),
    ("dxp", protocols::dxp),
    ("chess_moves", chess_moves::run),
    ("variant_moves", variant_moves::run),
    ("draughts_moves", draughts_moves::run),
    ("chaigou_moves", chaigou_moves::run),
    ("shuqi_moves", shuqi_moves::run),
];

/// The bytes as far as they are UTF-8.
fn text(bytes: &[u8]) -> &str {
    bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid())
}
