//! Runs the Rust code in the README and the docs as tests.

#![cfg(doctest)]

macro_rules! pages {
    ($($name:ident: $path:literal,)*) => {
        $(#[doc = include_str!($path)] struct $name;)*
    };
}

pages! {
    Readme: "../README.md",
    ChineseReadme: "../README.zh.md",
    AnnotatedGames: "../docs/annotated-games.md",
    Chess: "../docs/chess.md",
    ChessVariants: "../docs/chess-variants.md",
    Draughts: "../docs/draughts.md",
    Embedding: "../docs/embedding.md",
    Endings: "../docs/endings.md",
    EngineAuthors: "../docs/engine-authors.md",
    Learning: "../docs/learning.md",
    Records: "../docs/records.md",
    Shuqi: "../docs/shuqi.md",
    Solver: "../docs/solver.md",
    Winnable: "../docs/winnable.md",
}
