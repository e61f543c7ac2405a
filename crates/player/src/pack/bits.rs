//! Numbers of any width, as text with 15 bits in each character.
//!
//! Browsers count a character as two bytes whatever it is, so base 64 would waste most of them.

const BITS_A_CHARACTER: u32 = 15;
/// The 32,768 characters from here on are each one unit of UTF-16, and JSON escapes none of them.
const FIRST_CHARACTER: u32 = 0x4000;
/// A number of no fixed width is led by its width, in this many bits.
const WIDTH_BITS: u32 = 6;
/// A wider value is handled in two halves, so that it fits in 64 bits beside what is pending.
const HALF: u32 = 32;

fn low_bits(value: u64, width: u32) -> u64 {
    value & ((1 << width) - 1)
}

#[derive(Default)]
pub struct BitWriter {
    text: String,
    pending: u64,
    pending_width: u32,
}

impl BitWriter {
    pub fn bits(&mut self, value: u64, width: u32) {
        if width > HALF {
            self.bits(value, HALF);
            self.bits(value >> HALF, width - HALF);
            return;
        }
        self.pending |= low_bits(value, width) << self.pending_width;
        self.pending_width += width;
        while self.pending_width >= BITS_A_CHARACTER {
            let code = FIRST_CHARACTER + low_bits(self.pending, BITS_A_CHARACTER) as u32;
            self.text.extend(char::from_u32(code));
            self.pending >>= BITS_A_CHARACTER;
            self.pending_width -= BITS_A_CHARACTER;
        }
    }

    pub fn flag(&mut self, is_set: bool) {
        self.bits(is_set.into(), 1);
    }

    /// Any number below 2^63. A small one takes few bits.
    pub fn number(&mut self, value: u64) {
        let width = u64::BITS - value.leading_zeros();
        self.bits(width.into(), WIDTH_BITS);
        self.bits(value, width);
    }

    pub fn finish(mut self) -> String {
        self.bits(0, BITS_A_CHARACTER - 1);
        self.text
    }
}

/// Each method gives `None` once the text has run out, or at a character that is not ours.
pub struct BitReader<'a> {
    text: std::str::Chars<'a>,
    pending: u64,
    pending_width: u32,
}

impl BitReader<'_> {
    pub fn new(text: &str) -> BitReader<'_> {
        BitReader {
            text: text.chars(),
            pending: 0,
            pending_width: 0,
        }
    }

    pub fn bits(&mut self, width: u32) -> Option<u64> {
        if width > HALF {
            let low = self.bits(HALF)?;
            return Some(low | self.bits(width - HALF)? << HALF);
        }
        while self.pending_width < width {
            let code = u32::from(self.text.next()?).wrapping_sub(FIRST_CHARACTER);
            if code >> BITS_A_CHARACTER != 0 {
                return None;
            }
            self.pending |= u64::from(code) << self.pending_width;
            self.pending_width += BITS_A_CHARACTER;
        }
        let value = low_bits(self.pending, width);
        self.pending >>= width;
        self.pending_width -= width;
        Some(value)
    }

    pub fn flag(&mut self) -> Option<bool> {
        Some(self.bits(1)? == 1)
    }

    pub fn number(&mut self) -> Option<u64> {
        let width = self.bits(WIDTH_BITS)?;
        self.bits(width as u32)
    }
}
