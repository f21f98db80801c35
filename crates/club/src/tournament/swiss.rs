//! The next round of a Swiss tournament.

use std::cmp::Reverse;

use super::{Pairing, Round, Tournament};

/// The search gives up after so many trials. Only a tournament far longer than usual needs many.
const MOST_TRIALS: usize = 200_000;

/// What earlier rounds say of each player.
struct Past {
    met: Vec<Vec<usize>>,
    /// The side of each game: 0 or 1.
    seats: Vec<Vec<usize>>,
    trials: usize,
}

/// Nobody meets twice. The bye goes to the lowest of those who have had the fewest.
pub fn round(tournament: &Tournament, mut order: Vec<usize>) -> Option<Round> {
    let (standings, rounds) = (tournament.unranked(), &tournament.rounds);
    order.sort_by_key(|&player| Reverse(standings[player].points));
    let none = vec![Vec::new(); standings.len()];
    let mut past = Past { met: none.clone(), seats: none, trials: 0 };
    for pairing in rounds.iter().flat_map(|round| &round.pairings) {
        for (seat, player) in pairing.players.into_iter().enumerate() {
            past.met[player].push(pairing.players[1 - seat]);
            past.seats[player].push(seat);
        }
    }
    let mut byes: Vec<_> = order.iter().rev().copied().map(Some).collect();
    byes.sort_by_key(|&bye| rounds.iter().filter(|round| round.bye == bye).count());
    let byes = if order.len().is_multiple_of(2) { vec![None] } else { byes };
    byes.into_iter().find_map(|bye| {
        let players: Vec<_> = order.iter().copied().filter(|&it| Some(it) != bye).collect();
        let mut pairs = past.pair(&players)?;
        pairs.sort_by_key(|pair| order.iter().position(|it| pair.contains(it)));
        Some(Round { pairings: pairs.into_iter().map(|it| past.seat(it)).collect(), bye })
    })
}

impl Past {
    /// Gives the highest player the highest opponent who leaves the rest a pairing.
    fn pair(&mut self, players: &[usize]) -> Option<Vec<[usize; 2]>> {
        let Some(&highest) = players.first() else { return Some(Vec::new()) };
        // Whoever has one opponent left, or none, goes first: that ends a vain search early.
        let is_cornered = |&&player: &&usize| {
            players.len() <= self.met[player].len() + 2 && self.opponents(player, players).len() < 2
        };
        let player = players.iter().find(is_cornered).copied().unwrap_or(highest);
        for opponent in self.opponents(player, players) {
            self.trials += 1;
            (self.trials < MOST_TRIALS).then_some(())?;
            let rest: Vec<_> =
                players.iter().copied().filter(|it| ![player, opponent].contains(it)).collect();
            if let Some(mut pairs) = self.pair(&rest) {
                pairs.push([player, opponent]);
                return Some(pairs);
            }
        }
        None
    }

    fn opponents(&self, player: usize, among: &[usize]) -> Vec<usize> {
        among.iter().copied().filter(|it| *it != player && !self.met[player].contains(it)).collect()
    }

    /// The first side goes to whoever has had it less, or else less lately.
    fn seat(&self, mut pair: [usize; 2]) -> Pairing {
        pair.sort_by_key(|&player| {
            let seats = &self.seats[player];
            let lead: i32 = seats.iter().map(|&seat| if seat == 0 { 1 } else { -1 }).sum();
            (lead, Reverse(seats.iter().rev().copied().collect::<Vec<_>>()))
        });
        Pairing::new(pair)
    }
}
