//! Filling a move list in place, several moves at a time.
#![allow(unsafe_code)]

use core::mem::MaybeUninit;

use arrayvec::ArrayVec;

use crate::cpu::accelerated;

/// The end of a list that a generator is filling.
///
/// ```
/// use arrayvec::ArrayVec;
/// use game_core::ListWriter;
///
/// let list: ArrayVec<u8, 16> = ListWriter::new_list(|writer| {
///     writer.append([1, 2, 3, 4], 2);
///     writer.append([5], 1);
/// });
/// assert_eq!(list[..], [1, 2, 5]);
/// ```
#[derive(Debug)]
pub struct ListWriter<'a, M, const CAPACITY: usize> {
    list: &'a mut ArrayVec<M, CAPACITY>,
    /// Every move before it has been written. Apart from the list, it can stay in a register.
    length: usize,
}

impl<M: Copy, const CAPACITY: usize> ListWriter<'_, M, CAPACITY> {
    /// The list that `write` appends to, as [`accelerated`] work. Mark the closure
    /// `#[inline(always)]`.
    #[inline(always)]
    pub fn new_list(write: impl FnOnce(&mut ListWriter<'_, M, CAPACITY>)) -> ArrayVec<M, CAPACITY> {
        let mut slot = MaybeUninit::uninit();
        Self::make(&mut slot, write);
        // SAFETY: `make` has written the list.
        unsafe { slot.assume_init() }
    }

    /// A list that one call makes from nothing is made where the caller wants it. Any other would be
    /// copied there, with all its spare room.
    #[inline(never)]
    fn make(
        slot: &mut MaybeUninit<ArrayVec<M, CAPACITY>>,
        write: impl FnOnce(&mut ListWriter<'_, M, CAPACITY>),
    ) {
        accelerated(
            #[inline(always)]
            move || Self::fill(slot.write(ArrayVec::new()), write),
        );
    }

    /// Adds to a list what `write` appends.
    #[inline(always)]
    pub fn fill(
        list: &mut ArrayVec<M, CAPACITY>,
        write: impl FnOnce(&mut ListWriter<'_, M, CAPACITY>),
    ) {
        let mut writer = ListWriter { length: list.len(), list };
        write(&mut writer);
        // SAFETY: `append` has written that many moves, within the list's capacity.
        unsafe { writer.list.set_len(writer.length) };
    }

    /// The length of the list so far.
    #[inline(always)]
    pub fn length(&self) -> usize {
        self.length
    }

    /// Appends the first `wanted` of `moves`, with no branch on how many that is.
    ///
    /// # Panics
    ///
    /// Unless the list has room for all of `moves`, and they are at least as many as are wanted.
    #[inline(always)]
    pub fn append<const N: usize>(&mut self, moves: [M; N], wanted: usize) {
        assert!(wanted <= N && N <= CAPACITY && self.length <= CAPACITY - N);
        // SAFETY: there is room for `N` moves, and an array of moves is aligned as a move is.
        unsafe { self.list.as_mut_ptr().add(self.length).cast::<[M; N]>().write(moves) };
        self.length += wanted;
    }
}
