//! The pictures of vehicles, toys, nature and home.

use super::{Sheet, Sheets};

#[rustfmt::skip]
pub(super) const SHEETS: Sheets = [
    Sheet {
        names: [
            "picture-car", "picture-boat", "picture-rocket",
            "picture-train", "picture-airplane", "picture-bus",
        ],
        rows: [
            ".............. ......n....... ......rr...... .www.......... .............. ..............",
            ".............. ......nrr..... .....rrrR..... wwws.......... .....bb....... .yyyyyyyyyyy..",
            "....rrrrrr.... ......nw...... .....rrrR..... .......rrrrrrr .....bbb...... yyyyyyyyyyyyy.",
            "...rccrcccr... .....wnww..... ....wwwwws.... SSSS...RRRRRRR rr....bbb..... yccyccyccyccy.",
            "..rcccrccccr.. ....wwnwww.... ....wwbbws.... .SS.....gcccg. rrr...bbbb.... yccyccyccyccy.",
            "..rcccrccccr.. ...wwwnwwww... ....wbcbbs.... .SS..y..gcccg. rrwwwwwwwwww.. ybbybbybbyccy.",
            "rrrrrrrrrrrrrr ..wwwwnwwwww.. ....wwbbws.... .gggggggggggg. .wwwwwwwwwccw. yyyyyyyyyyccyy",
            "rrrrrrwrrrrryy .ssssssnsssss. ....wwwwws.... yggyggyggggggG .wwbwbwbwwwwww ddddddddddyyyw",
            "rrrrrrrrrrrrrr ......n....... ...rwwwwwsr... yggyggyggggggG ..ssssbbbbssss yyyyyyyyyyyyyy",
            "RRkkkRRRRkkkRR nnnnnnnnnnnnnn ..rrwwrRwsrR.. .GGGGGGGGkkkGG ......bbbb.... YYkkkYYYYkkkYY",
            ".kksskRRkkssk. .nnynnynnynnN. ..rrssrRssrR.. ..kk..kkkrrrk. .....bbbb..... .kksskYYkkssk.",
            ".kkssk..kkssk. ..NNNNNNNNNN.. ..r..oyyo..R.. .krrkkrrkrwrk. ....bbbB...... .kkssk..kkssk.",
            "..kkk....kkk.. bbccbbbccbbbcb .....oyyo..... .krrkkrrkrrrk. ...bbB........ ..kkk....kkk..",
            ".............. .bbbbbbbbbbbb. ......oo...... ..kk..kk.kkk.. .............. ..............",
        ],
    },
    Sheet {
        names: [
            "picture-star", "picture-moon", "picture-sun",
            "picture-rainbow", "picture-tree", "picture-flower",
        ],
        rows: [
            "......yy...... .....cccc..... ......oo...... .............. ......gg...... .....pppp.....",
            "......yy...... ...ccccc...... .oo...oo...oo. ....rrrrrr.... .....gggG..... ..pp.pppp.pp..",
            ".....yyyy..... ..ccccb....y.. .ooo.yyyy.ooo. ..rrrrrrrrrr.. ....ggggGG.... .ppppPppPpppp.",
            ".....yyyy..... .ccccb....yyy. ..oyyyyyyyyo.. .rrryyyyyyrrr. .....gggG..... .ppppyyyypppp.",
            "yyyyyyyyyyyyyy .ccccb.....y.. ...yyyyyyyy... .rryyyyyyyyrr. ....gggggG.... ..ppPyyyyPpp..",
            ".yyyykyykyyyY. cckccb........ ..yyykyykyyy.. rryyggggggyyrr ...ggggggGG... .ppppyyYYpppp.",
            "..yyykyykyyY.. cckccb........ ooyyykyykyyyoo rryggbbbbggyrr ..ggggggGGGG.. .ppppPppPpppp.",
            "...yyyyyyyY... cccccb........ ooyyyyyyyyyyoo rrygbbbbbbgyrr ....ggggGG.... ..pp.pppp.pp..",
            "...yyykkyyY... ccccccb......c ..yyOyyyyOyy.. rrygb....bgyrr ...ggggggGG... .....pppp.....",
            "..yyyyyyyyyY.. .cckcccb....cb ...yyOOOOyy... rrygb....bgyrr .gggggggggGGG. ......gG......",
            "..yyyyYYyyyY.. .ccckkccccccb. ..oyyyyyyyyo.. .www......www. gggggggGGGGGGG ..ggg.gG.ggg..",
            ".yyyYY..YYyyY. ..bccccccccb.. .ooo.YYYY.ooo. wwwww....wwwww ......nN...... ...ggggGggG...",
            ".yYY......YYY. ...bbccccbb... .oo...oo...oo. wwwwww..wwwwww ......nN...... .....ggGG.....",
            ".............. .....bbbb..... ......oo...... .ssss....ssss. .....nnNN..... ......gG......",
        ],
    },
    Sheet {
        names: [
            "picture-house", "picture-key", "picture-umbrella",
            "picture-heart", "picture-ghost", "picture-crown",
        ],
        rows: [
            "......rr..ss.. .............. ......kk...... .............. ....wwwwww.... ..............",
            ".....rrrr.ss.. .............. ....bbwwbb.... ..ppp....ppp.. ...wwwwwwww... ......yy......",
            "....rrrrrrss.. .............. ..bbbwwwwbbb.. .ppppp..ppppp. ..wwwwwwwwws.. yy....yy....yy",
            "...rrrrrrrrs.. .yyyy......... .bbbbwwwwbbbB. ppwwpppppppppP .wwwwwwwwwwws. yy...yyyy...yY",
            "..rrrrrrrrrR.. yyyyyy........ .bbbwwwwwwbbB. ppwppppppppppP .wwkkwwwkkwws. yyy..yyyy..yyY",
            ".rrrrrrrrrrRR. yy..yyyyyyyyyy bbbbwwwwwwbbBB pppppppppppppP .wwkkwwwkkwws. yyyyyyyyyyyyyY",
            "RRRRRRRRRRRRRR yy..yyYYYYYYYY bbbbwwwwwwbbBB ppppppppppppPP .wwkkwwwkkwws. .yyyyyyyyyyyY.",
            ".wwwwwwwwwwws. yy..yY...yY.yY B..Bs.nN.sB..B .ppppppppppPP. wwpwwwwwwwpwss .yyyyyrryyyyY.",
            ".wbbbwwwnnnws. yyyyyY...yY.yY ......nN...... ..ppppppppPP.. wwwwwkkkwwwwss .ybbyrrrryggY.",
            ".wbcbwwwnnnws. .YYYY....YY.YY ......nN...... ...ppppppPP... .wwwwkkkwwwws. .ybbyyrryyggY.",
            ".wbbbwwwynnws. .............. ......nN...... ....ppppPP.... .wwwwwwwwwwws. .yyyyyyyyyyyY.",
            ".wwwwwwwnnnws. .............. ...nN.nN...... .....ppPP..... .wwwwwwwwwwss. .YYYYYYYYYYYY.",
            ".wwwwwwwnnnws. .............. ...nnnnN...... ......PP...... .wwswwwswwwss. .wwkwwwkwwwkw.",
            "gggggggggggggg .............. ....NNN....... .............. .ws..ws..ws.s. ..............",
        ],
    },
    Sheet {
        names: [
            "picture-balloon", "picture-ball", "picture-present",
            "picture-snowman", "picture-clock", "picture-scissors",
        ],
        rows: [
            ".......rrrr... ....wddddw.... ..yyy....yyy.. .....dddd..... .yyy......yyy. ..ws......ws..",
            ".....rrrrrrrr. ..wwwwddwwww.. ..y.yy..yy.y.. .....dddd..... yyy.bbbbbb.yyy ..wws....wws..",
            "....rrwwrrrrrR .wwwwwwwwwwww. ...yyyyyyyy... ...dddddddd... yy.bbbbbbbb.yy ...wws..wws...",
            "....rwwrrrrrrR .dwwwwwwwwwwd. vvvvvvyyvvvvvv ....wwwwws.... ..bbwwwwwwbb.. ....ws..ws....",
            "....rwrrrrrrrR ddwwwwddwwwwdd vvvvvvyyvvvvvv ....wkwwks.... .bbwwwkwwwwbb. ....wwswws....",
            "....rrrrrrrrrR ddwwwddddwwwdd VVVVVVYYVVVVVV ....wwoooo.... .bwwwwkwwwwwB. .....wwws.....",
            ".....rrrrrrrR. dwwwddddddwwwd .vvvvvyyvvvvv. n...wwwwws...n .bwwwwkwwwwwB. .....sSSs.....",
            ".....rrrrrRRR. wwwwddddddwwww .vvvvvyyvvvvv. .n.rrrrrrrr.n. .bswwwkkkkwsB. ....rr..rr....",
            "......rRRRR... wwwwwddddwwwww .yyyyyyyyyyyy. ..nwwwwwrrsn.. .bwwwwwwwwwwB. .rrrrr..rrrrr.",
            "......rR...... swwwwwwwwwwwws .YYYYYyyYYYYY. ..wwwwkwrrws.. .bbwwwwwwwwBB. rr..rr..rr..rr",
            ".....s........ .sddwwwwwwdds. .vvvvvyyvvvvv. ..wwwwwwwwws.. ..bbwwsswwBB.. r....r..r....r",
            ".....s........ .dddwwwwwwddd. .vvvvvyyvvvvv. ..wwwwkwwwws.. ...bbBBBBBB... r....r..r....r",
            ".s..s......... ..dddwwwwddd.. .vvvvvyyvvvvv. ..swwwwwwwss.. ..dd.BBBB.dd.. rr..rr..rr..rr",
            "..ss.......... ....ssssss.... .VVVVVYYVVVVV. ...ssssssss... .dd........dd. .RRRR....RRRR.",
        ],
    },
];
