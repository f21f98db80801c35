//! The search against plain minimax, and against a random player.

mod matches;
mod minimax;
