//! The pictures of things to eat.

use super::{Sheet, Sheets};

#[rustfmt::skip]
pub(super) const SHEETS: Sheets = [
    Sheet {
        names: [
            "picture-apple", "picture-grapes", "picture-ice-cream",
            "picture-mushroom", "picture-banana", "picture-carrot",
        ],
        rows: [
            ".......n.gg... ......nn.gg... ......rr...... ....nnnnnn.... ...........NN. .........gg...",
            "......n.gG.... ...gg.n.gggG.. .....pppp..... ..nnTTnnnnnn.. ...........yY. .........gg.gg",
            "..rrr.n.rrr... ..gggGnGGG.... ...ppwppppp... .nnTTTTnnTTnN. ..........yyY. .........gGgg.",
            ".rrrrrrrrrrr.. ..vvV.vvV.vvV. ...pwpppppP... .nnTTTTnnTTnN. ..........yyyY ......oooGGggg",
            "rrwwrrrrrrrrR. .vwvVvwvVvwvV. ...pppppppP... nnnnTTnnnnnnNN .........ytyyY .....oooooG.gg",
            "rrwrrrrrrrrrR. .vVVVvVVVvVVV. ..ppPppPppPP.. TTnnnnnnTTnnNT .........ytyyY .....Oooooo...",
            "rrrrrrrrrrrrR. ..VvvVVvvVVV.. ..wwwwwwwwws.. TTnnnnnnTTnNNT ........ytyyyY ....ooOoooO...",
            "rrrrrrrrrrrrR. ..vwvVvwvVvV.. ..wwswwwswws.. .RRRRRRRRRRRR. .......ytyyyYY ....oooooOO...",
            "rrrrrrrrrrrRR. ..vVVVvVVVVV.. ...ooOooOoO... ....ssssss.... .....yytyyyyY. ...ooooOOO....",
            "rrrrrrrrrrrRR. ....vvVVvvV... ....oOooOO.... ....wwwwws.... NyyyyttyyyyYY. ..oOoooO......",
            ".rrrrrrrrrRR.. ....vwVvwvV... ....OooOoO.... ....wkwwks.... NyyyyyyyyyYY.. ..oooOO.......",
            ".rrrrrrrrRRR.. .....VvvVV.... .....oOoO..... ....wwwwws.... .YyyyyyyYYY... .oooO.........",
            "..RRrrrRRRR... ......vwV..... .....OooO..... ...wwwwwwss... ..YYYYYYYY.... ooOO..........",
            "...RRR.RRR.... ......VVV..... ......oO...... ...ssssssss... ....YYYY...... oO............",
        ],
    },
    Sheet {
        names: [
            "picture-strawberry", "picture-watermelon", "picture-cherries",
            "picture-pear", "picture-pineapple", "picture-orange",
        ],
        rows: [
            "......GG...... .............. ........GGggg. .......n.GG... ...g..gg..g... .......Ggg....",
            "...gg.gg.gg... .............. .......GG.gggg ......n.GGG... ...gg.gg.gg... ....oooGgggg..",
            "..rggggggggr.. .............. ......G.G..GG. .....llll..... ..g.ggGGgg.g.. ..oooooooGGo..",
            ".rrgrrggrrgrr. GlrrrrrrrrrrlG .....G..G..... ....lllllg.... ...gGggggGg... .oottoooooooo.",
            "rrrrrrrrrrrrrr GlrrrrrrrrrrlG ....G....G.... ....lwlllg.... .....GGGG..... .otoooooooooO.",
            "rryrrrryrrryrR GlrkrrrrrrkrlG ...G.....G.... ....lwlllg.... ....yyOyyy.... ootooooooooooO",
            "rrrrryrrryrrrR GlrrrkrrkrrrlG ...G......G... ...lllllllg... ...yyOyOyyO... ooooooooooOooO",
            ".rrrrrrrrrrrR. GglrrrrrrrrlgG .rrrr.....G... ..lllllllllg.. ..yyOyyyOyYY.. oooooooooooooO",
            ".rryrrryrrryR. .GlrkrrrrkrlG. rwwrrr...rrrr. .llwllllllllg. ..yOyOyOyOYO.. ooooooooOoooOO",
            "..rrrrrrrrrR.. .GglrrrrrrlgG. rwrrrR..rwwrrr .llwllllllllg. ..OyyyOyyyOY.. ooooooooooOoOO",
            "..rrryrrryRR.. ..GgllllllgG.. rrrrrR..rwrrrR .llllllllllgg. ..yOyOyOyOYO.. .ooooooooooOO.",
            "...rrrrrrRR... ...GGggggGG... rrrrRR..rrrrrR .lllllllllggg. ..yyOyyyOYYY.. .OooooooooOOO.",
            "....rryrRR.... .....GGGG..... .RRRR...rrrrRR ..glllllgggg.. ...OyOyOYOY... ..OOOoooOOOO..",
            "......RR...... .............. .........RRRR. ...gggggggg... ....YYOYYY.... ....OOOOOO....",
        ],
    },
    Sheet {
        names: [
            "picture-pizza", "picture-burger", "picture-cake",
            "picture-cookie", "picture-donut", "picture-cheese",
        ],
        rows: [
            "..TTTTTTTTTT.. ....TTTTTT.... ..y...yy...y.. ....TTTTT..... ....pppppp.... ..............",
            "TTTTTTTTTTTTTT ..TTTtTTTTTT.. ..o...oo...o.. ..TTttTTT..... ..ppppwppppp.. .........tt...",
            "nnnnnnnnnnnnnn .TTtTTTTtTTtT. ..w...ww...w.. .TTtTTNNT..... .ppyppppppcpp. .......ttttt..",
            ".yyyyyyyyyyyY. TTTTTTtTTTTTTT ..c...cc...c.. .TtTTTNNTT.... .pppppPPppppp. .....tttttttt.",
            ".yyrryyyyrryY. TTTTTTTTTTTTTT .pppppppppppp. TTNNTTTTTTT.TT ppcppT..Tppwpp ...ttttYYttttt",
            "..yrryygyrrY.. gggggggggggggg .pwwppppppppP. TTNNTTTTTTTTTn ppppT....Tpppp .ttttttttttttt",
            "..yyyyyyyyyY.. .grrgrrrrgrrg. .ppppppppppPP. TTTTTTTTTNNTTn pwppT....Tpypp yyyyyyyyyyyyyY",
            "...ygyrryyY... .yyyyyyyyyyyy. .pnppnppnppnP. TTTTTNNTTNNTTn pppppT..Tppppp yyOOyyyyyyOOyY",
            "...yyyrryyY... NNNyyNNNNyyNNN .nnnnnnnnnnnN. TTTTTNNTTTTTTn Tppypppppppppp yyOYyyyyyyOYyY",
            "....yyyyyY.... NNNNNNNNNNNNNN .wwwwwwwwwwws. TTNTTTTTTTTTnn TPppppcppwppPT yyyyyyOOOyyyyY",
            "....yrrygY.... .NNNNNNNNNNNN. .nnnnnnnnnnnN. .TTTTTTTNNTTn. .TPPppppppPPT. .yyyyyOYYyyyy.",
            ".....rryY..... TTTTTTTTTTTTTT .nnnnnnnnnnNN. .nTTTNTTNNTnn. .TTTPPTTPPTTn. yyyOyyOYYyyOyY",
            ".....yyyY..... TTTTTTTTTTTTTT cccccccccccccc ..nnTTTTTnnn.. ..nTTTTTTTnn.. yyyyyyyyyyyyyY",
            "......yY...... .nnnnnnnnnnnn. .bbbbbbbbbbbb. ....nnnnnn.... ....nnnnnn.... YYYYYYYYYYYYYY",
        ],
    },
    Sheet {
        names: [
            "picture-egg", "picture-lollipop", "picture-corn",
            "picture-broccoli", "picture-fries", "picture-candy",
        ],
        rows: [
            ".....wwww..... ......vvvvv... ......yy...... .....gggg..... .....yy....... ..............",
            "...wwwwwwww... ....vvwwwwwvv. .....yYyY..... ..gg.glggGgg.. ..yy.yy.yy.... ..............",
            ".wwwwwwwwwww.. ....vwwvvvwwv. ....yyyyyY.... .glggggggglggG ..yy.yyOyy.yy. ..............",
            "wwwwwyyyywwww. ...vwwvvvvvwwV ....YyYyYy.... gggggGggGggggG .OyyOyyOyyOyy. v....pppw....v",
            "wwwwytyyyywwws ...vwvvwwvvvwV ....yyyyyY.... ggGggGGGGggGgG .yyyOyyOyyOyy. vv..pppwwp..vv",
            "wwwwytyyyowwws ...vwvvwvvvwwV g...YyYyYy...g gggglggGgggggG .yOyOyyOyyOyY. vvvpppwwpppvvv",
            ".wwwyyyyyowwws ...vwwvwwwwwvV gg..yyyyyY..gG .GGggggGGggGG. .rryOyyOyyOrR. VvvppwwpppwvvV",
            ".wwwyyyyoowwws ....vwvvvvvvV. .gg.YyYyYy.gG. ..GGGGlGGGGG.. .rrrOyyOyyrrR. vvvpwwpppwwvvv",
            ".wwwwoooowwws. ....VwwvvvVVV. .gggyyyyyYggG. ...ll.ll.lg... .rrrrrrrrrrrR. VvvwwpppwwPvvV",
            "wwwwwwwwwwwws. ...ttTVVVVV... .glggyYyYgggG. ....lllllg.... ..rrrrrrrrrR.. vv..pppwwP..vv",
            "wwwwwwwwwwws.. ..ttT......... ..glggyygggG.. .....lllg..... ..wwwwwwwwws.. V....PPsP....V",
            ".swwwsswwwws.. .ttT.......... ..gglgGggggG.. .....lllg..... ..rrrrrrrrrR.. ..............",
            "..sss..swws... ttT........... ...gggGgggG... .....lllg..... ...rrrrrrrR... ..............",
            "........ss.... tT............ .....GGGG..... ....llllgg.... ...RRRRRRRR... ..............",
        ],
    },
];
