//! A picture for each of the first 24 numbers, so that a child who cannot read can play.

use crate::gfx::{Canvas, Point, Rgba};

pub const COUNT: usize = 24;
/// With the outline.
pub const SIDE: i32 = 16;

const PER_SHEET: usize = 6;
const DRAWN_SIDE: usize = 14;

#[rustfmt::skip]
const SHEETS: [[&str; DRAWN_SIDE]; COUNT / PER_SHEET] = [
    // Apple, fish, star, tree, cat, boat.
    [
        ".......n.gg... .............. ......yy...... ......gg...... .o..........o. ......n.......",
        "......n.gG.... .....BBB...... ......yy...... .....gggG..... .oo........oo. ......nrr.....",
        "..rrr.n.rrr... ....BBBBB..... .....yyyy..... ....ggggGG.... .opo......opo. ......nw......",
        ".rrrrrrrrrrr.. ...bbbbbbb...B .....yyyy..... .....gggG..... .ooooOooOoooo. .....wnww.....",
        "rrwwrrrrrrrrR. ..bbbbcbbbb.BB yyyyyyyyyyyyyy ....gggggG.... .ooooOooOoooo. ....wwnwww....",
        "rrwrrrrrrrrrR. .bwwbbbcbbbbBB .yyyykyykyyyY. ...ggggggGG... oooooooooooooo ...wwwnwwww...",
        "rrrrrrrrrrrrR. bbwkbbbcbbbbB. ..yyykyykyyY.. ..ggggggGGGG.. oookkooookkooo ..wwwwnwwwww..",
        "rrrrrrrrrrrrR. bbbbbbbcbbbbB. ...yyyyyyyY... ....ggggGG.... oookkooookkooo .ssssssnsssss.",
        "rrrrrrrrrrrRR. .cbbbbcbbbbbBB ...yyykkyyY... ...ggggggGG... OOoooowwooooOO ......n.......",
        "rrrrrrrrrrrRR. ..ccbbbbbbb.BB ..yyyyyyyyyY.. .gggggggggGGG. ooooowppwooooo nnnnnnnnnnnnnn",
        ".rrrrrrrrrRR.. ...ccccccc...B ..yyyyYYyyyY.. gggggggGGGGGGG OOoowkwwkwooOO .nnynnynnynnN.",
        ".rrrrrrrrRRR.. .....BBB...... .yyyYY..YYyyY. ......nN...... .ooowwkkwwooo. ..NNNNNNNNNN..",
        "..RRrrrRRRR... ......BB...... .yYY......YYY. ......nN...... ..OOOwwwwOOO.. bbccbbbccbbbcb",
        "...RRR.RRR.... .............. .............. .....nnNN..... .............. .bbbbbbbbbbbb.",
    ],
    // House, flower, moon, car, key, butterfly.
    [
        "......rr..ss.. .....pppp..... .....cccc..... .............. .............. ....k....k....",
        ".....rrrr.ss.. ..pp.pppp.pp.. ...ccccc...... .............. .............. vvv..k..k..vvv",
        "....rrrrrrss.. .ppppPppPpppp. ..ccccb....y.. ....rrrrrr.... .............. vvvv..kk..vvvv",
        "...rrrrrrrrs.. .ppppyyyypppp. .ccccb....yyy. ...rccrcccr... .yyyy......... vyyvv.NN.vvyyv",
        "..rrrrrrrrrR.. ..ppPyyyyPpp.. .ccccb.....y.. ..rcccrccccr.. yyyyyy........ vyyvvvNNvvvyyv",
        ".rrrrrrrrrrRR. .ppppyyYYpppp. cckccb........ ..rcccrccccr.. yy..yyyyyyyyyy vvvvvvNNvvvvvv",
        "RRRRRRRRRRRRRR .ppppPppPpppp. cckccb........ rrrrrrrrrrrrrr yy..yyYYYYYYYY .vvvvvNNvvvvv.",
        ".wwwwwwwwwwws. ..pp.pppp.pp.. cccccb........ rrrrrrwrrrrryy yy..yY...yY.yY ..VVVVNNVVVV..",
        ".wbbbwwwnnnws. .....pppp..... ccccccb......c rrrrrrrrrrrrrr yyyyyY...yY.yY ..vvvvNNvvvv..",
        ".wbcbwwwnnnws. ......gG...... .cckcccb....cb RRkkkRRRRkkkRR .YYYY....YY.YY .vvwvvNNvvwvv.",
        ".wbbbwwwynnws. ..ggg.gG.ggg.. .ccckkccccccb. .kksskRRkkssk. .............. .vvvvvNNvvvvv.",
        ".wwwwwwwnnnws. ...ggggGggG... ..bccccccccb.. .kkssk..kkssk. .............. .vvvV.NN.Vvvv.",
        ".wwwwwwwnnnws. .....ggGG..... ...bbccccbb... ..kkk....kkk.. .............. ..VV......VV..",
        "gggggggggggggg ......gG...... .....bbbb..... .............. .............. ..............",
    ],
    // Mushroom, duck, rocket, umbrella, frog, ice cream.
    [
        "....rrrrrr.... ...yyyy....... ......rr...... ......kk...... ..ggg....ggg.. ......rr......",
        "..rrwwrrrrrr.. ..yyyyyy...... .....rrrR..... ....bbwwbb.... .gwwwg..gwwwg. .....pppp.....",
        ".rrwwwwrrwwrR. ..ykyyyy...... .....rrrR..... ..bbbwwwwbbb.. .gwkkggggkkwg. ...ppwppppp...",
        ".rrwwwwrrwwrR. ooyyyyyy...... ....wwwwws.... .bbbbwwwwbbbB. .gwkkggggkkwg. ...pwpppppP...",
        "rrrrwwrrrrrrRR .ooyyyyy.....y ....wwbbws.... .bbbwwwwwwbbB. gggggggggggggg ...pppppppP...",
        "wwrrrrrrwwrrRw ...yyyy.....yy ....wbcbbs.... bbbbwwwwwwbbBB gggggggggggggg ..ppPppPppPP..",
        "wwrrrrrrwwrRRw ..yyyyyyyyyyyy ....wwbbws.... bbbbwwwwwwbbBB gpkggggggggkpg ..wwwwwwwwws..",
        ".RRRRRRRRRRRR. .yyyyyyyyyyyyy ....wwwwws.... B..Bs.nN.sB..B gggkkkkkkkkggg ..wwswwwswws..",
        "....ssssss.... .yyyyYyyyyYyyY ...rwwwwwsr... ......nN...... .gggggrrggggG. ...ooOooOoO...",
        "....wwwwws.... .yyyyyYYYYyyyY ..rrwwrRwsrR.. ......nN...... ..GGggggggGG.. ....oOooOO....",
        "....wkwwks.... .yyyyyyyyyyyY. ..rrssrRssrR.. ......nN...... ..ggyyyyyygg.. ....OooOoO....",
        "....wwwwws.... ..YYyyyyyyYY.. ..r..oyyo..R.. ...nN.nN...... .gggyyyyyyggg. .....oOoO.....",
        "...wwwwwwss... ccbYYYYYYYbccb .....oyyo..... ...nnnnN...... gggGgyyyygGggg .....OooO.....",
        "...ssssssss... .bbbbccbbbbbb. ......oo...... ....NNN....... gg.gg....gg.gg ......oO......",
    ],
    // Heart, ghost, crown, snail, grapes, penguin.
    [
        ".............. ....wwwwww.... .............. .............. ......nn.gg... ....BBBBBB....",
        "..ppp....ppp.. ...wwwwwwww... ......yy...... ......nnnnn... ...gg.n.gggG.. ...BBBBBBBB...",
        ".ppppp..ppppp. ..wwwwwwwwws.. yy....yy....yy k.k..nooooonn. ..gggGnGGG.... ...BwwBBwwB...",
        "ppwwpppppppppP .wwwwwwwwwwws. yy...yyyy...yY g.g.noonnnoonN ..vvV.vvV.vvV. ...BwkBBkwB...",
        "ppwppppppppppP .wwkkwwwkkwws. yyy..yyyy..yyY g.g.nonooonooN .vwvVvwvVvwvV. ...BwwoowwB...",
        "pppppppppppppP .wwkkwwwkkwws. yyyyyyyyyyyyyY ggg.nonoNonooN .vVVVvVVVvVVV. ..BBwwOOwwBB..",
        "ppppppppppppPP .wwkkwwwkkwws. .yyyyyyyyyyyY. ggg.nonoNNoooN ..VvvVVvvVVV.. .BBBwwwwwwBBB.",
        ".ppppppppppPP. wwpwwwwwwwpwss .yyyyyrryyyyY. ggg.noonooooNN ..vwvVvwvVvV.. BBBwwwwwwwwBBB",
        "..ppppppppPP.. wwwwwkkkwwwwss .ybbyrrrryggY. gggg.noonnnNN. ..vVVVvVVVVV.. BBBwwwwwwwwBBB",
        "...ppppppPP... .wwwwkkkwwwws. .ybbyyrryyggY. .gggg.NNNNNN.. ....vvVVvvV... B.BwwwwwwwsB.B",
        "....ppppPP.... .wwwwwwwwwwws. .yyyyyyyyyyyY. .ggggggggggggg ....vwVvwvV... ..BwwwwwwwsB..",
        ".....ppPP..... .wwwwwwwwwwss. .YYYYYYYYYYYY. ..GGGGGGGGGGG. .....VvvVV.... ..BBwwwwssBB..",
        "......PP...... .wwswwwswwwss. .wwkwwwkwwwkw. .............. ......vwV..... ...BBssssBB...",
        ".............. .ws..ws..ws.s. .............. .............. ......VVV..... ..oooo..oooo..",
    ],
];

/// Lower case is a color and upper case its shadow.
fn paint(symbol: u8) -> Rgba {
    Rgba::hex(match symbol {
        b'k' => 0x12101f,
        b'w' => 0xffffff,
        b's' => 0xb4b8d4,
        b'r' => 0xe8404f,
        b'R' => 0xa02448,
        b'o' => 0xf59038,
        b'O' => 0xb85a24,
        b'y' => 0xffd24a,
        b'Y' => 0xd8962c,
        b'g' => 0x58c858,
        b'G' => 0x1f8058,
        b'c' => 0x9ce4ff,
        b'b' => 0x3a84f0,
        b'B' => 0x2a3c94,
        b'v' => 0xb070e8,
        b'V' => 0x6c3ca8,
        b'p' => 0xff8cb8,
        b'P' => 0xd04c8c,
        b'n' => 0xa06838,
        b'N' => 0x603820,
        _ => return Rgba::CLEAR,
    })
}

/// The picture of `number`, which is from 1 to [`COUNT`].
pub fn picture(number: u16) -> Canvas {
    let index = usize::from(number - 1);
    let (sheet, left) = (SHEETS[index / PER_SHEET], index % PER_SHEET * (DRAWN_SIDE + 1));
    let pixel = |Point { x, y }| paint(sheet[y as usize].as_bytes()[left + x as usize]);
    Canvas::from_fn(DRAWN_SIDE as i32, DRAWN_SIDE as i32, pixel).outlined(paint(b'k'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_two_pictures_differ_in_over_a_third_of_their_pixels() {
        let pictures: Vec<Canvas> = (1..=COUNT as u16).map(picture).collect();
        for (i, j) in (0..COUNT).flat_map(|i| (0..i).map(move |j| (i, j))) {
            let pairs = pictures[i].pixels().iter().zip(pictures[j].pixels());
            let different = pairs.filter(|(a, b)| a != b).count();
            assert!(different * 3 > 256, "pictures {} and {} differ in {different} pixels", i + 1, j + 1);
        }
    }
}
