//! The tests that are ignored need the corpus.

mod corpus;
mod files;
mod play;
mod values;

use chess::Position;
use syzygy::Tables;

fn tables() -> Tables {
    Tables::open(corpus::path("tables")).unwrap()
}

fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}
