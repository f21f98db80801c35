//! Qilu's own games. Nothing else in this crate names one.
//!
//! Entries under one feature are one family. A name that two of them have means the first.

crate::by_name::games! {
    /// Chess or Chess960.
    Chess = chess if "chess";
    /// Any variant of draughts, or one of your own.
    Draughts = draughts if "draughts";
    /// Chaigou, classic or revised.
    Chaigou = chaigou if "chaigou";
    /// Shuqi at some level.
    Shuqi = shuqi if "shuqi";
}
