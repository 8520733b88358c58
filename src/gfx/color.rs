//! A color, laid out as the framebuffer stores it.

/// Red, green, blue and alpha, in that order in memory. Alpha is 255 or, in sprites, 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rgba(u32);

impl Rgba {
    pub const CLEAR: Self = Self(0);
    pub const WHITE: Self = Self::hex(0xffffff);

    pub const fn hex(rgb: u32) -> Self {
        Self::from_bytes((rgb << 8 | 0xff).to_be_bytes())
    }

    pub const fn from_bytes(bytes: [u8; 4]) -> Self {
        Self(u32::from_le_bytes(bytes))
    }

    pub const fn bytes(self) -> [u8; 4] {
        self.0.to_le_bytes()
    }

    /// `amount` 256ths of the way to `other`.
    pub const fn mix(self, other: Self, amount: u32) -> Self {
        // Red and blue are far enough apart in the word to be scaled by one multiplication.
        const RED_BLUE: u32 = 0x00ff_00ff;
        const GREEN: u32 = 0x0000_ff00;
        let red_blue = (self.0 & RED_BLUE) * (256 - amount) + (other.0 & RED_BLUE) * amount;
        let green = (self.0 & GREEN) * (256 - amount) + (other.0 & GREEN) * amount;
        Self(red_blue >> 8 & RED_BLUE | green >> 8 & GREEN | 0xff00_0000)
    }

    /// Perceived brightness, from 0 to 255.
    pub const fn luma(self) -> u32 {
        let [red, green, blue, _] = self.bytes();
        (77 * red as u32 + 150 * green as u32 + 29 * blue as u32) >> 8
    }
}
