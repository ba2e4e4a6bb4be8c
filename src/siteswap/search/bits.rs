//! A word that holds a state. Nearly every query fits the narrow one, which WebAssembly handles natively.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

pub trait Bits:
    Copy
    + Ord
    + Default
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
    + 'static
{
    const ZERO: Self;
    const ONE: Self;
    const WIDTH: usize;

    fn lowest(self) -> usize;
    /// How many bits it takes to write.
    fn length(self) -> usize;
    fn ones(self) -> usize;
    /// The low 64 bits and the high ones.
    fn halves(self) -> [u64; 2];

    /// The bits below this place, which may be past the end.
    #[inline(always)]
    fn below(place: usize) -> Self {
        if place < Self::WIDTH { (Self::ONE << place) - Self::ONE } else { !Self::ZERO }
    }
}

macro_rules! bits {
    ($word:ty) => {
        impl Bits for $word {
            const ZERO: Self = 0;
            const ONE: Self = 1;
            const WIDTH: usize = <$word>::BITS as usize;

            #[inline(always)]
            fn lowest(self) -> usize {
                self.trailing_zeros() as usize
            }

            #[inline(always)]
            fn length(self) -> usize {
                self.bit_width() as usize
            }

            #[inline(always)]
            fn ones(self) -> usize {
                self.count_ones() as usize
            }

            #[inline(always)]
            fn halves(self) -> [u64; 2] {
                [self as u64, (self as u128 >> 64) as u64]
            }
        }
    };
}

bits!(u64);
bits!(u128);
