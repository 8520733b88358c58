//! The players' faces, and the icons of winning and of the ladder.

use super::{Rows, cut_out};
use crate::gfx::Canvas;

pub(super) const SEATS: usize = 4;

/// A red fox, a blue monster, a green dinosaur and a yellow lion, to go with the seats' colors.
#[rustfmt::skip]
pub(super) const AVATARS: Rows = [
    "rr..........rr .y..........y. ...o..o....... ...O.OOOO.O...",
    "rtr........rtr .yy..b..b..yy. ..oooooo...... .OOOOOOOOOOOO.",
    "rttr......rttr ..ybbbbbbbby.. o.gggggg...... .OyyOOOOOOyyO.",
    "rttrrrrrrrrttr .bbbbwwwwbbbb. oogggwwgg..... OOyyyyyyyyyyOO",
    "rrrrrrrrrrrrrr .bbbwwwwwwbbb. .ggggwkggggg.. .OOyyyyyyyyOO.",
    "rrrrrrrrrrrrrr bbbbwwkkwwbbbb oggggwkggggggg OOyykyyyykyyOO",
    "rrrkrrrrrrkrrr bbbbwwkkwwbbbb oggggggggggGgg OOyykyyyykyyOO",
    "rrrkrrrrrrkrrr bbbbbwwwwbbbbb .ggpgggggggggg OOyyyyyyyyyyOO",
    "wwrrrrrrrrrrww bbbbbbbbbbbbbb ogggkggggggggg OOyyytNNtyyyOO",
    "wwwwrrkkrrwwww bbkbbbbbbbbkbb oggggkkkkkkkk. .OyyttttttyyO.",
    ".wwwwwwwwwwww. bbbkwkkkkwkbbb .gggggwrwrw... OOOytkttktyOOO",
    "..swkwwwwkws.. .bbbkkrrkkbbb. .ggggggggggg.. .OOOytkktyOOO.",
    "...swkkkkws... .BbbbbbbbbbbB. .Gggllllggg... .OOOOOOOOOOOO.",
    ".....ssss..... ..BB.BBBB.BB.. .GGglll....... ...O.OOOO.O...",
];

/// The robot, the crown and the ladder.
#[rustfmt::skip]
pub(super) const ICONS: Rows = [
    "......rr...... .............. ..tT......tT..",
    "......SS...... .............. ..tT......tT..",
    ".ssssssssssss. .............. ..tTTTTTTTtT..",
    ".swwsssssswws. .............. ..tT......tT..",
    ".sdddddddddds. .............. ..tT......tT..",
    ".sdccddddccds. .............. ..tT......tT..",
    "rsdccddddccdsr ......yy...... ..tTTTTTTTtT..",
    "rsddddddddddsr .y....yy....y. ..tT......tT..",
    "rsddcddddcddsr .yy..yyyy..yy. ..tT......tT..",
    ".sdddccccddds. .yyyyyyyyyyyy. ..tT......tT..",
    ".ssddddddddss. .yyyyyrryyyyy. ..tTTTTTTTtT..",
    ".SSSSSSSSSSSS. .yybyyrryybyy. ..tT......tT..",
    ".....dddd..... .yyyyyyyyyyyy. ..tT......tT..",
    "..ssssssssss.. .YYYYYYYYYYYY. ..Tn......Tn..",
];

/// The face of the player at `seat`, counted from 0.
pub fn avatar(seat: usize) -> Canvas {
    cut_out(&AVATARS, seat % SEATS)
}

/// The computer's face.
pub fn robot() -> Canvas {
    cut_out(&ICONS, 0)
}

/// It sits at the bottom of its square, so that it can be put on a head.
pub fn crown() -> Canvas {
    cut_out(&ICONS, 1)
}

/// The icon of the ladder for one player.
pub fn ladder() -> Canvas {
    cut_out(&ICONS, 2)
}
