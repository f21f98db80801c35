//! The search against plain minimax, and against a random player.

mod analysis;
mod matches;
mod minimax;
mod solitaire;
