//! The pictures of animals.

use super::{Sheet, Sheets};

#[rustfmt::skip]
pub(super) const SHEETS: Sheets = [
    Sheet {
        names: [
            "picture-cat", "picture-fish", "picture-butterfly",
            "picture-duck", "picture-frog", "picture-snail",
        ],
        rows: [
            ".o..........o. .............. ....k....k.... ...yyyy....... ..ggg....ggg.. ..............",
            ".oo........oo. .....BBB...... vvv..k..k..vvv ..yyyyyy...... .gwwwg..gwwwg. ......nnnnn...",
            ".opo......opo. ....BBBBB..... vvvv..kk..vvvv ..ykyyyy...... .gwkkggggkkwg. k.k..nooooonn.",
            ".ooooOooOoooo. ...bbbbbbb...B vyyvv.NN.vvyyv ooyyyyyy...... .gwkkggggkkwg. g.g.noonnnoonN",
            ".ooooOooOoooo. ..bbbbcbbbb.BB vyyvvvNNvvvyyv .ooyyyyy.....y gggggggggggggg g.g.nonooonooN",
            "oooooooooooooo .bwwbbbcbbbbBB vvvvvvNNvvvvvv ...yyyy.....yy gggggggggggggg ggg.nonoNonooN",
            "oookkooookkooo bbwkbbbcbbbbB. .vvvvvNNvvvvv. ..yyyyyyyyyyyy gpkggggggggkpg ggg.nonoNNoooN",
            "oookkooookkooo bbbbbbbcbbbbB. ..VVVVNNVVVV.. .yyyyyyyyyyyyy gggkkkkkkkkggg ggg.noonooooNN",
            "OOoooowwooooOO .cbbbbcbbbbbBB ..vvvvNNvvvv.. .yyyyYyyyyYyyY .gggggrrggggG. gggg.noonnnNN.",
            "ooooowppwooooo ..ccbbbbbbb.BB .vvwvvNNvvwvv. .yyyyyYYYYyyyY ..GGggggggGG.. .gggg.NNNNNN..",
            "OOoowkwwkwooOO ...ccccccc...B .vvvvvNNvvvvv. .yyyyyyyyyyyY. ..ggyyyyyygg.. .ggggggggggggg",
            ".ooowwkkwwooo. .....BBB...... .vvvV.NN.Vvvv. ..YYyyyyyyYY.. .gggyyyyyyggg. ..GGGGGGGGGGG.",
            "..OOOwwwwOOO.. ......BB...... ..VV......VV.. ccbYYYYYYYbccb gggGgyyyygGggg ..............",
            ".............. .............. .............. .bbbbccbbbbbb. gg.gg....gg.gg ..............",
        ],
    },
    Sheet {
        names: [
            "picture-penguin", "picture-dog", "picture-pig",
            "picture-rabbit", "picture-elephant", "picture-owl",
        ],
        rows: [
            "....BBBBBB.... ....TTTTTT.... PPP........PPP ..ww......ww.. .ss..ssss..ss. .nn........nn.",
            "...BBBBBBBB... .NNTTTwwTTTNN. PPpp.pppp.ppPP .wwpw....wpww. sssSssssssSsss .nnnnnnnnnnnn.",
            "...BwwBBwwB... NNNTTTwwTTTNNN .PppppppppppP. .wwpw....wpww. sppSssssssSpps .nwwwnnnnwwwn.",
            "...BwkBBkwB... NNNTTTwwTTTNNN .pppppppppppp. .wwpw....wpww. sppSssssssSpps nwwwwwnnwwwwwn",
            "...BwwoowwB... NNNTkTwwTkTNNN ppppkppppkpppp ..wpw....wpw.. sppSksssskSpps nwwkkwnnwkkwwn",
            "..BBwwOOwwBB.. NNNTkTwwTkTNNN ppppkppppkpppp ..wwwwwwwwww.. sppSksssskSpps nwwkkwoowkkwwn",
            ".BBBwwwwwwBBB. NNNTTwwwwTTNNN pppppppppppppp ..wwwwwwwwww.. sspSssssssSpss nnwwwnoonwwwnn",
            "BBBwwwwwwwwBBB NNnTwwkkwwTnNN ppppPPPPPPpppp .wwwkwwwwkwww. .ssSssssssSss. NNnnnnOOnnnnNN",
            "BBBwwwwwwwwBBB NNnwwwkkwwwnNN pppPPkPPkPPppp .wwwkwwwwkwww. ..swwsssswws.. NNnTttttttTnNN",
            "B.BwwwwwwwsB.B .N.wwwwwwww.N. pppPPkPPkPPppp wwpwwwppwwwpww ...w.ssss.w... NNntTtTTtTtnNN",
            "..BwwwwwwwsB.. ...wkwwwwkw... .pppPPPPPPppp. wwwwwkPPkwwwww .....sssS..... NNnttttttttnNN",
            "..BBwwwwssBB.. ...wwkkkkww... .PppppppppppP. .swwwwkkwwwws. ......ssS..ss. .NnTtTttTtTnN.",
            "...BBssssBB... ....swrrws.... ..PPppppppPP.. ..sswwwwwwss.. ......sssssss. ..NnttttttnN..",
            "..oooo..oooo.. ......rr...... ....PPPPPP.... ....ssssss.... .......SSSSS.. ...oo....oo...",
        ],
    },
    Sheet {
        names: [
            "picture-bee", "picture-ladybug", "picture-turtle",
            "picture-crab", "picture-octopus", "picture-whale",
        ],
        rows: [
            "....cc...cc... ...d......d... .............. .rr........rr. ....vvvvvv.... .cc.cc........",
            "...cwwc.cwwc.. ....dddddd.... .............. rrr.r....r.rrr ...vvvvvvvv... ccccccc.......",
            "k..cwwc.cwcc.. ....dwddwd.... ...GGGG....... rr..r....r..rr ..vvvvvvvvvv.. c.ccc.c.......",
            ".k..cwcccwc... ...dddddddd... ..GggGgG...ll. rrrrr....rrrrr ..vwwvvvvwwv.. ...c.....b...b",
            "..k..cc.cc.... ..rrrrRkrrrr.. .GgggGggG.llll .rrr......rrr. ..vwkvvvvkwv.. ...c.....bb.bb",
            "..yyykkyykk... .rrrrrRkrrrrr. .GgggGggG.lkll .r..........r. ..vwkvvvvkwv.. .bbbbbb..bbbbb",
            ".yyyykkyykky.. .rrkkrRkrkkrr. GgGGGGGGgGllll .r.rrrrrrrr.r. ..vvvvvvvvvv.. bbccbbbb..bbB.",
            "yykyykkyykkyy. rrrkkrRkrkkrrR GggGgggGgGllgg .rrwwrrrrwwrr. v..vvvkkvvv..v bbbbbbbbb..bB.",
            "yykyykkyykkyyk rrrrrrRkrrrrrR GggGgggGgGll.. ..rwkrrrrkwr.. vv.vvvvvvvv.vv bbbbkbbbbbbbB.",
            "yyyyykkyykkyY. rrrrrrRkrrrrrR yyyyyyyyyyll.. rrrrrrrrrrrrrr .vvvvvvvvvvvv. bbbbkbbbbbbbB.",
            "ykkyykkyykkYY. rrkkrrRkrrkkRR lYYYYYYYYYl... ..rrrkrrkrrr.. ...vv.vv.vv... BBBbbbbbbbbBB.",
            ".yyyykkYYkkY.. .rkkrrRkrrkkR. .lll...lll.... .rrRrrkkrrRrr. v.vv..vv..vv.v wwwwwwbBBbBB..",
            "..YYYkkYYkk... ..RRrrRkrRRR.. .lll...lll.... r..rRRRRRRr..r vvv..vvvv..vvv .wwwwwwBBBB...",
            ".............. ....RRRkRR.... .ggg...ggg.... ..rr......rr.. .V..VV..VV..V. ..ssssss......",
        ],
    },
    Sheet {
        names: [
            "picture-giraffe", "picture-cow", "picture-panda",
            "picture-monkey", "picture-snake", "picture-chicken",
        ],
        rows: [
            "...n.n........ ..t........t.. .ddd......ddd. ......nn...... ....ggggg..... ..r.r.........",
            "..yyyyy....... ..tt......tt.. dddd......dddd ....nnnnnn.... ...ggwkggg.... ..rrrr........",
            "yyykyyn....... ...wdddwwww... dddwwwwwwwwddd ...nnnnnnnn... r..ggggggg.... ..www......ww.",
            "TTyyyyn....... dddddddwwwwddd .dwwwwwwwwwwd. ..nnttnnttnn.. .rrgggg.ggg... .wwwww....wwww",
            "....nyn....... dpdddddwwwwwpd .wwwwwwwwwwww. ..nttttttttn.. r.......gyg... ywkwww....wwws",
            "....yyn....... ..ddwkdwwkww.. wwwddwwwwddwww nnntkttttktnnn .......gggG... yywwww...wwwws",
            "....ynn....... ..dddkwwwkww.. wwddwdwwdwddww nTntkttttktnTn ...ggyggyG.... .rwwwwwwwwwwws",
            "....yyyyyyy... ..wwwwwwwwww.. wwddkdwwdkddww nTnnttttttnnTn ..gggggGG..... .rwwwwwwwswwws",
            "....nyynnyyyn. ..wwppppppww.. wwdddwwwwdddww nnnttTNNTttnnn .gygG......... ..wwwswwwswws.",
            "....yyyyyyny.n ..pppppppppp.. wwwwwwkkwwwwww ..tttttttttt.. .ggG.........g ..wwwwssswwws.",
            "....ynyynyyy.N ..ppRppppRpp.. swwwwwwwwwwwws ..ttkttttktt.. .gggG.......gg ...wwwwwwwss..",
            "....yy....yy.. ..ppRppppRpp.. .swwwwPPwwwws. ..TttkkkkttT.. .gggyggyggyggG ....sssssss...",
            "....yy....yy.. ..PppppppppP.. ..sswwwwwwss.. ...TttttttT... ..GgggggggggG. .....o..o.....",
            "....NN....NN.. ...PPPPPPPP... ....ssssss.... ....TTTTTT.... ...GGGGGGGGG.. ....oo.oo.....",
        ],
    },
];
