//! The pieces' letters in other languages.

use crate::Role;

/// The roles in the order of [`Letters::letters`].
pub const ROLES: [Role; 5] = [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letters {
    pub language: &'static str,
    pub letters: [&'static str; 5],
}

const fn row(language: &'static str, letters: [&'static str; 5]) -> Letters {
    Letters { language, letters }
}

/// English is first.
pub const ALL: [Letters; 17] = [
    row("en", ["K", "Q", "R", "B", "N"]),
    row("de", ["K", "D", "T", "L", "S"]),
    row("fr", ["R", "D", "T", "F", "C"]),
    row("es", ["R", "D", "T", "A", "C"]),
    row("it", ["R", "D", "T", "A", "C"]),
    row("pt", ["R", "D", "T", "B", "C"]),
    row("nl", ["K", "D", "T", "L", "P"]),
    row("ru", ["Кр", "Ф", "Л", "С", "К"]),
    row("pl", ["K", "H", "W", "G", "S"]),
    row("cs", ["K", "D", "V", "S", "J"]),
    row("hu", ["K", "V", "B", "F", "H"]),
    row("ro", ["R", "D", "T", "N", "C"]),
    row("tr", ["Ş", "V", "K", "F", "A"]),
    row("fi", ["K", "D", "T", "L", "R"]),
    row("sv", ["K", "D", "T", "L", "S"]),
    row("da", ["K", "D", "T", "L", "S"]),
    row("no", ["K", "D", "T", "L", "S"]),
];

impl Letters {
    pub fn role(self, letter: &str) -> Option<Role> {
        Some(ROLES[self.letters.iter().position(|&listed| listed == letter)?])
    }
}
