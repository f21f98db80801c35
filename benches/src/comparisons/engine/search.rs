//! A small engine that can run on any chess library.
//!
//! It is an alpha-beta with iterative deepening, a hash table, killer moves and a quiescence
//! search. Nothing in it depends on a library's order of moves or on its hash function, so all
//! visit the same nodes. Each node is compiled for the processor that it meets, on every library.

use qilu::cpu::accelerated;

const MATE: i32 = 30_000;
const MAX_PLY: usize = 32;

/// From a pawn to a queen.
const VALUES: [i32; 5] = [100, 320, 330, 500, 900];
const CENTRE: u64 = 0x0000_3c3c_3c3c_0000;

/// How far each square is from the edge.
const DEPTHS: [u8; 64] = {
    let mut depths = [0; 64];
    let mut square = 0;
    while square < 64 {
        let (file, rank) = (square % 8, square / 8);
        let across = if file < 4 { file } else { 7 - file };
        let up = if rank < 4 { rank } else { 7 - rank };
        depths[square] = if across < up { across } else { up } as u8;
        square += 1;
    }
    depths
};

/// What the engine asks of a library. Roles count from 0 for a pawn to 5 for a king.
pub trait Library: Clone + 'static {
    type Move: Copy + Eq + 'static;
    const NAME: &str;

    fn from_fen(fen: &str) -> Self;
    /// The origin, the destination, and the role of the promotion or 0.
    fn parts(mv: Self::Move) -> [u8; 3];
    fn hash(&self) -> u64;
    fn is_check(&self) -> bool;
    fn is_legal(&self, mv: Self::Move) -> bool;
    fn role_on(&self, square: u8) -> Option<u8>;
    /// The mover's pieces, and the other side's.
    fn sides(&self) -> [u64; 2];
    /// The pawns, knights, bishops, rooks and queens.
    fn roles(&self) -> [u64; 5];
    /// Visits the captures and promotions if `NOISY`, and else all other legal moves.
    fn generate<const NOISY: bool>(&self, visit: impl FnMut(Self::Move));
    /// Plays a legal move. Unless `HASHED`, no hash will be asked for from here on.
    fn play<const HASHED: bool>(&mut self, mv: Self::Move);
}

#[derive(Clone, Copy)]
struct Entry<M> {
    hash: u64,
    best: M,
    value: i16,
    depth: u8,
    is_lower_bound: bool,
    is_upper_bound: bool,
}

/// Entries are never replaced by those of other positions, since which ones met in a slot would
/// depend on the hash function.
struct Table<M> {
    slots: Vec<Option<Entry<M>>>,
    room: usize,
}

impl<M: Copy> Table<M> {
    #[inline(always)]
    fn slot(&self, hash: u64) -> usize {
        let last = self.slots.len() - 1;
        let mut slot = hash as usize & last;
        while self.slots[slot].is_some_and(|entry| entry.hash != hash) {
            slot = (slot + 1) & last;
        }
        slot
    }

    #[inline(always)]
    fn put(&mut self, entry: Entry<M>) {
        let slot = self.slot(entry.hash);
        if self.room > 0 {
            self.room -= usize::from(self.slots[slot].replace(entry).is_none());
        }
    }
}

/// The state of one search.
pub struct Search<L: Library> {
    pub nodes: u64,
    table: Table<L::Move>,
    killers: [Option<L::Move>; MAX_PLY],
    /// The moves that wait at each ply of the present line, with their ranks.
    waiting: Vec<(u32, L::Move)>,
}

/// A node's window, and its best move so far.
struct Node<M> {
    alpha: i32,
    beta: i32,
    value: i32,
    best: Option<M>,
}

impl<M> Node<M> {
    /// Says whether the move cuts the node off.
    #[inline(always)]
    fn record(&mut self, mv: M, value: i32) -> bool {
        if value > self.value {
            (self.value, self.best, self.alpha) = (value, Some(mv), self.alpha.max(value));
        }
        value >= self.beta
    }
}

impl<L: Library> Search<L> {
    /// A search with an empty table of two to the power of `bits` entries.
    pub fn new(bits: u8) -> Self {
        let table = Table { slots: vec![None; 1 << bits], room: 1 << (bits - 1) };
        Self { nodes: 0, table, killers: [None; MAX_PLY], waiting: Vec::with_capacity(1024) }
    }

    /// Searches ever deeper, and gives the move that the table then holds for the root.
    pub fn run(&mut self, root: &L, depth: u8) -> Option<L::Move> {
        for depth in 1..=depth {
            self.full_width(root, depth, 0, (-MATE, MATE), true);
        }
        Some(self.table.slots[self.table.slot(root.hash())]?.best)
    }

    fn full_width(
        &mut self,
        board: &L,
        depth: u8,
        ply: usize,
        window: (i32, i32),
        uses_table: bool,
    ) -> i32 {
        accelerated(
            #[inline(always)]
            move || self.full_width_node(board, depth, ply, window, uses_table),
        )
    }

    #[inline(always)]
    fn full_width_node(
        &mut self,
        board: &L,
        depth: u8,
        ply: usize,
        (alpha, beta): (i32, i32),
        uses_table: bool,
    ) -> i32 {
        self.nodes += 1;
        let hash = board.hash();
        let known = if uses_table { self.table.slots[self.table.slot(hash)] } else { None };
        if let Some(entry) = known.filter(|entry| entry.depth >= depth) {
            let value = i32::from(entry.value);
            if (entry.is_lower_bound || value <= alpha) && (entry.is_upper_bound || value >= beta) {
                return value;
            }
        }

        let mut node = Node { alpha, beta, value: -MATE - 1, best: None };
        let mut cuts = |search: &mut Self, mv| {
            node.record(mv, search.value_of(board, mv, depth, ply, (node.alpha, beta)))
        };
        let stored = known.map(|entry| entry.best).filter(|&mv| board.is_legal(mv));
        let is_cut = stored.is_some_and(|mv| cuts(self, mv))
            || self.any::<true>(board, |search, mv| Some(mv) != stored && cuts(search, mv));
        if !is_cut {
            let is_quiet = |mv| board.sides()[1] >> L::parts(mv)[1] & 1 == 0;
            let killer = self.killers[ply]
                .filter(|&mv| Some(mv) != stored && is_quiet(mv) && board.is_legal(mv));
            let is_new = |mv| Some(mv) != stored && Some(mv) != killer;
            if !killer.is_some_and(|mv| cuts(self, mv))
                && self.any::<false>(board, |search, mv| is_new(mv) && cuts(search, mv))
            {
                self.killers[ply] = node.best;
            }
        }

        let Node { value, best: Some(best), .. } = node else {
            return if board.is_check() { ply as i32 - MATE } else { 0 };
        };
        if uses_table {
            let (is_lower_bound, is_upper_bound) = (value > alpha, value < beta);
            let value = value as i16;
            self.table.put(Entry { hash, best, value, depth, is_lower_bound, is_upper_bound });
        }
        value
    }

    #[inline]
    fn value_of(
        &mut self,
        board: &L,
        mv: L::Move,
        depth: u8,
        ply: usize,
        (alpha, beta): (i32, i32),
    ) -> i32 {
        let mut child = board.clone();
        if depth == 1 {
            child.play::<false>(mv);
            return -self.quiescence(&child, ply + 1, (-beta, -alpha));
        }
        child.play::<true>(mv);
        // Libraries differ on when an en passant square counts in the hash.
        let [from, to, _] = L::parts(mv);
        let may_be_double_step = from ^ to == 16;
        -self.full_width(&child, depth - 1, ply + 1, (-beta, -alpha), !may_be_double_step)
    }

    fn quiescence(&mut self, board: &L, ply: usize, window: (i32, i32)) -> i32 {
        accelerated(
            #[inline(always)]
            move || self.quiescence_node(board, ply, window),
        )
    }

    #[inline(always)]
    fn quiescence_node(&mut self, board: &L, ply: usize, (alpha, beta): (i32, i32)) -> i32 {
        self.nodes += 1;
        let must_move = board.is_check() && ply < MAX_PLY;
        let value = if must_move { ply as i32 - MATE } else { evaluate(board) };
        if value >= beta {
            return value;
        }
        let mut node = Node { alpha: alpha.max(value), beta, value, best: None };
        let mut cuts = |search: &mut Self, mv| {
            let mut child = board.clone();
            child.play::<false>(mv);
            node.record(mv, -search.quiescence(&child, ply + 1, (-beta, -node.alpha)))
        };
        if !self.any::<true>(board, &mut cuts) && must_move {
            self.any::<false>(board, cuts);
        }
        node.value
    }

    /// Tries one stage of moves, the most promising first, until one `cuts`.
    #[inline(always)]
    fn any<const NOISY: bool>(
        &mut self,
        board: &L,
        mut cuts: impl FnMut(&mut Self, L::Move) -> bool,
    ) -> bool {
        let first = self.waiting.len();
        board.generate::<NOISY>(
            #[inline(always)]
            |mv| self.waiting.push((rank::<L, NOISY>(board, mv), mv)),
        );
        // Most nodes are cut off by an early move, so sorting waits until the first has failed.
        let mut is_cut = false;
        if let Some(best) = (first..self.waiting.len()).max_by_key(|&at| self.waiting[at].0) {
            let (_, mv) = self.waiting.swap_remove(best);
            is_cut = cuts(self, mv);
        }
        if !is_cut {
            self.waiting[first..].sort_unstable_by_key(|&(rank, _)| rank);
            is_cut = (first..self.waiting.len()).rev().any(|at| cuts(self, self.waiting[at].1));
        }
        self.waiting.truncate(first);
        is_cut
    }
}

/// The largest victim by the smallest attacker, or the longest way inwards. Squares break ties.
#[inline(always)]
fn rank<L: Library, const NOISY: bool>(board: &L, mv: L::Move) -> u32 {
    let [from, to, promotion] = L::parts(mv);
    let score = if NOISY {
        let role = |square| board.role_on(square).unwrap_or(0);
        8 * (role(to) + promotion) + 7 - role(from)
    } else {
        3 + DEPTHS[usize::from(to) % 64] - DEPTHS[usize::from(from) % 64]
    };
    u32::from_be_bytes([score, from, to, promotion])
}

/// Material, and pieces in the centre.
#[inline(always)]
fn evaluate<L: Library>(board: &L) -> i32 {
    let [ours, theirs] = board.sides();
    let lead = |set: u64| (set & ours).count_ones() as i32 - (set & theirs).count_ones() as i32;
    let material = board.roles().into_iter().zip(VALUES).map(|(set, value)| value * lead(set));
    material.sum::<i32>() + 10 * lead(CENTRE)
}
