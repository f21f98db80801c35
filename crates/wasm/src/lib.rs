//! The module inside the npm package. It only translates: `js/` is its public face, checks the
//! types of all arguments, and holds the documentation.

mod catalogue;
mod club;
mod data;
mod game;
mod js;
mod notes;
mod play;
mod records;
mod solver;
mod tree;
mod typescript;
