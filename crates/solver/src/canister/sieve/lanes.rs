//! Four 64-bit words in an AVX2 register, with the usual operators.

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

/// Only code that runs with AVX2 can make one, so holding one proves that the processor has it.
/// That is the safety argument for every intrinsic below.
#[derive(Clone, Copy)]
pub struct Four(__m256i);

macro_rules! operator {
    ($name:ident, $method:ident, $intrinsic:ident) => {
        impl $name for Four {
            type Output = Four;

            #[inline(always)]
            fn $method(self, other: Four) -> Four {
                Four(unsafe { $intrinsic(self.0, other.0) })
            }
        }

        impl $name<u64> for Four {
            type Output = Four;

            #[inline(always)]
            fn $method(self, word: u64) -> Four {
                self.$method(unsafe { Four::new([word; 4]) })
            }
        }
    };
}

operator!(Add, add, _mm256_add_epi64);
operator!(Sub, sub, _mm256_sub_epi64);
operator!(BitAnd, bitand, _mm256_and_si256);
operator!(BitOr, bitor, _mm256_or_si256);
operator!(BitXor, bitxor, _mm256_xor_si256);

impl Not for Four {
    type Output = Four;

    #[inline(always)]
    fn not(self) -> Four {
        self ^ u64::MAX
    }
}

impl Four {
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn new(words: [u64; 4]) -> Four {
        let [a, b, c, d] = words.map(|word| word as i64);
        Four(_mm256_setr_epi64x(a, b, c, d))
    }

    #[inline(always)]
    pub fn words(self) -> [u64; 4] {
        // SAFETY: both types are 32 bytes, of which any are valid.
        unsafe { transmute(self.0) }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn rotate_left(self, bits: u64) -> Four {
        let left = _mm256_sllv_epi64(self.0, Four::new([bits; 4]).0);
        Four(left) | Four(_mm256_srlv_epi64(self.0, Four::new([64 - bits; 4]).0))
    }

    /// All ones in the words that are zero, and zero in the others.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn is_zero(self) -> Four {
        Four(_mm256_cmpeq_epi64(self.0, _mm256_setzero_si256()))
    }

    #[inline(always)]
    pub fn lowest_bit(self) -> Four {
        self & !(self - 1)
    }

    /// The place of the one bit in each word, which must not be bit 31 or 63.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn bit_index(self) -> Four {
        // As a float, the half with the bit has the exponent 127 + place, and the other has none.
        let exponents = _mm256_srli_epi32::<23>(_mm256_castps_si256(_mm256_cvtepi32_ps(self.0)));
        let places = _mm256_subs_epu8(exponents, Four::new([(127 - 32) << 32 | 127; 4]).0);
        Four(_mm256_sad_epu8(places, _mm256_setzero_si256()))
    }

    /// The inverse of [`Four::bit_index`].
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn bit(self) -> Four {
        Four(_mm256_sllv_epi64(Four::new([1; 4]).0, self.0))
    }

    /// A bit for each word that is not zero.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn occupied(self) -> usize {
        _mm256_movemask_pd(_mm256_castsi256_pd(self.is_zero().0)) as usize ^ 15
    }

    /// Brings the words that `choice` has a bit for to the front.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn packed(self, choice: usize) -> Four {
        let halves = Four::new(PACKINGS[choice % 16]);
        Four(_mm256_permutevar8x32_epi32(self.0, halves.0))
    }
}

/// For each choice of words, the numbers of their 32-bit halves.
static PACKINGS: [[u64; 4]; 16] = {
    let mut packings = [[0; 4]; 16];
    let mut entry = 0;
    while entry < 64 {
        let (choice, word) = (entry / 4, entry as u64 % 4);
        let before = (choice & ((1 << word) - 1usize)).count_ones() as usize;
        packings[choice][before] = (2 * word + 1) << 32 | (2 * word);
        entry += 1;
    }
    packings
};
