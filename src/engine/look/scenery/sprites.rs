//! The small figures of the sceneries.

use crate::gfx::{Canvas, Point, Rgba};

const DARK: Rgba = Rgba::hex(0x1c1a30);

/// The left half of a figure. Each row ends at the middle column, and a space lies between rows.
#[derive(Clone, Copy)]
pub struct Sprite(&'static str);

#[rustfmt::skip]
impl Sprite {
    pub const BALLOON: Self =    Self("ttt thhtt thhttt thtttt tttttt tttttt ttttt ttttt tttt tt t tt");
    pub const AIRSHIP: Self =    Self("twtt ttwwttt ttwwwttt ttwwwwttt tttwwwtttt tttwwwtttt tttwwwtttt ttwwwtttt ttwwwwttt ttwwwttt ttwwttt ttwwtt twwtt yyyy n.. n.. nnn nnn NNN");
    pub const FLOWER: Self =     Self("t ty t g");
    pub const RABBIT: Self =     Self("ww. wt. wt. wt. wwww wwkww wwwwt wwww wwwww wwwww www.");
    pub const MUSHROOM: Self =   Self("ttt twttt ttttwt tttttt ww ww ww");
    pub const FOX: Self =        Self("k.... tt... twttt ttttt ttkttt wwwttt wwwwk www ttww tttww ttttw tttkt");
    pub const CACTUS: Self =     Self("t gg hg hg g...hg hg..hg hg..hg hg..gg gggggg ggggg gg hg hg gg gg");
    pub const BIRD: Self =       Self("kk... k..kk. k");
    pub const PENGUIN: Self =    Self("kkk kkkk kwwwk kwkww kwwoo kkwwwo tttttt kkwwwww kkwwwww k.wwwww kwwww kwww ooo.");
    pub const IGLOO: Self =      Self("wwww wwwtwww wwwwtwwww tttttttttt wwtwwwwwtww wwwtwwwwwttt ttttttttttkk wwwwwtwwwtkkk wwwwwtwwwtkkk ttttttttttkkk wwtwwwwtwtkkk");
    pub const BAT: Self =        Self("t. ttt..tt ttttttyt tt.ttttt t...t.tt t");
    pub const BOAT: Self =       Self("t n wn wwn wwn wwwn tttn wwwwn wwwwwn wwwwwn n nnnnnnnn nnynnyn NNNNNN");
    pub const LIGHTHOUSE: Self = Self("t ttt tttt yyw yyw NNNNN www wwk www ttt tttt tttt wwww wwwk wwww ttttt ttttt ttttt wwwww wwwwN wwwwN");
    pub const WHALE: Self =      Self("tt..... tttt... htttt. ttttt tt tt ttt");
    pub const BASKET: Self =     Self("nnn n... n.ht. nttttht nnnnnnnn yNyNyNy NyNyNyN nnnnnn");
    pub const SHEEP: Self =      Self("ww wwww wwwwww wwwwwww wwkkwkkk wwwwwkwk wwwwwkkk wwwwwwkk wwwwwwww wwwwwww wwwww k.. k..");
    pub const WINDMILL: Self =   Self("ww....... www...... www...t www.tt wwwtt tnN wwwww wwwYww www.Yww www..Yww ww...Ywwk Ywww Ywww Ywwww YwwwN YwwwN");
    pub const LANTERN: Self =    Self("NN ttt thyy tyyw tyyy ttt NN y");
    pub const CAT: Self =        Self("t.. ttt yty ttt tt ttt tttt tttt");
    pub const GOAT: Self =       Self("nn.. n. wwwww kww www wt wwww wwwww wwwww w.w k.k");
    pub const TEMPLE: Self =     Self("y y tt t..ttt tttttt wwyw t...wwyw tttttttt ttttttt wwwwww t..wwyyww tttttttttt ttttttttt wwwwwwww wyywwwNN wyywwwNN YYYYYYYYYY");
    pub const TRAVELLER: Self =  Self("nnn nnnn tttt nnnnnnnn YYYYYY yyyyyy yykyyy yykyyy yoyyky yyyyyk YYYYYY NN.. NNN..");
}

impl Sprite {
    /// The whole figure, lit from the left. `tint` is the color of its `t`, and `h` is a highlight on that.
    pub fn picture(self, tint: Rgba) -> Canvas {
        let rows: Vec<&str> = self.0.split(' ').collect();
        let half = rows.iter().map(|row| row.len()).max().unwrap_or(1) as i32;
        Canvas::from_fn(2 * half - 1, rows.len() as i32, |Point { x, y }| {
            let across = x - half + 1;
            let color = match rows[y as usize].bytes().nth_back(across.unsigned_abs() as usize) {
                Some(b'h') if across < 0 => tint.mix(Rgba::WHITE, 150),
                Some(b't' | b'h') => tint,
                Some(b'k') => Rgba::hex(0x2b2948),
                Some(b'w') => Rgba::WHITE,
                Some(b'g') => Rgba::hex(0x3c9858),
                Some(b'o') => Rgba::hex(0xf59038),
                Some(b'y') => Rgba::hex(0xffd24a),
                Some(b'Y') => Rgba::hex(0xd8962c),
                Some(b'n') => Rgba::hex(0xa06838),
                Some(b'N') => Rgba::hex(0x603820),
                _ => return Rgba::CLEAR,
            };
            color.mix(DARK, if across > half / 3 { 36 } else { 0 })
        })
    }

    pub fn outlined(self, tint: Rgba) -> Canvas {
        self.picture(tint).outlined(DARK.mix(tint, 40))
    }
}
