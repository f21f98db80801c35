//! Qilu's own games. Nothing else in this crate names one.

crate::by_name::games! {
    /// Chess or Chess960.
    Chess = chess if "chess";
    /// A variant of draughts.
    Draughts = draughts if "draughts";
    /// Chaigou, classic or revised.
    Chaigou = chaigou if "chaigou";
    /// Shuqi at some level.
    Shuqi = shuqi if "shuqi";
}
