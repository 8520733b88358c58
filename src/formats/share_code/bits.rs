//! Numbers of any width, packed into digits of five bits with the highest bit first.

use super::{FormatError, is_damaged};

pub const DIGIT_BITS: usize = 5;

#[derive(Default)]
pub struct Writer {
    digits: Vec<u8>,
    written: usize,
}

impl Writer {
    pub fn put(&mut self, value: u64, width: u32) {
        for place in (0..width).rev() {
            let (digit, bit) = (self.written / DIGIT_BITS, self.written % DIGIT_BITS);
            self.digits.resize(digit + 1, 0);
            self.digits[digit] |= ((value >> place & 1) as u8) << (DIGIT_BITS - 1 - bit);
            self.written += 1;
        }
    }

    /// Seven bits at a time, lowest first, each after a bit that says whether more follow.
    pub fn put_number(&mut self, mut value: u64) {
        while value >= 0x80 {
            self.put(value | 0x80, 8);
            value >>= 7;
        }
        self.put(value, 8);
    }

    pub fn into_digits(self) -> Vec<u8> {
        self.digits
    }
}

pub struct Reader<'a> {
    digits: &'a [u8],
    read: usize,
}

impl<'a> Reader<'a> {
    pub fn new(digits: &'a [u8]) -> Self {
        Self { digits, read: 0 }
    }

    pub fn take(&mut self, width: u32) -> Result<u64, FormatError> {
        let mut value = 0;
        for _ in 0..width {
            let digit = self.digits.get(self.read / DIGIT_BITS).ok_or_else(is_damaged)?;
            value = value << 1 | u64::from(digit >> (DIGIT_BITS - 1 - self.read % DIGIT_BITS) & 1);
            self.read += 1;
        }
        Ok(value)
    }

    pub fn take_number(&mut self) -> Result<u64, FormatError> {
        let mut value = 0_u128;
        for shift in (0..u64::BITS).step_by(7) {
            let byte = self.take(8)?;
            value |= u128::from(byte & 0x7f) << shift;
            if byte < 0x80
                && let Ok(value) = u64::try_from(value)
            {
                return Ok(value);
            }
        }
        Err(FormatError::new("code-bad-number"))
    }
}
