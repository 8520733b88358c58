//! From files of words, as people write and save them, to the pairs of a deck.

use crate::support::seeded;
use pairfall::app::open_file;
use pairfall::decks::{Cards, read_words};
use pairfall::engine::Input;
use pairfall::gfx::Font;
use proptest::prelude::*;

/// The pairs as `front/back`, and what the player is told.
#[track_caller]
fn read(file: impl AsRef<[u8]>) -> (Vec<String>, Vec<String>) {
    let loaded = read_words("list.txt", file.as_ref(), None).unwrap();
    let Cards::Words(pairs) = loaded.deck.cards else { panic!("they are photos") };
    (
        pairs.iter().map(|pair| pair.join("/")).collect(),
        loaded.skipped.iter().map(ToString::to_string).collect(),
    )
}

fn refusal(file: impl AsRef<[u8]>) -> String {
    read_words("list.txt", file.as_ref(), None).unwrap_err().to_string()
}

#[test]
fn every_way_to_write_two_columns_gives_the_same_pairs_when_chosen_or_dropped() {
    let clean = "the dog,der Hund\nT-shirt,Leibchen\ndoor,Tür\n";
    let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let separators = ["\t", ";", " = ", "=", " - ", " – ", ", ", ": ", " -> ", "     ", "\t\t"];
    let spellings = [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean.replace('\n', ",,\r,,\r"),
        clean.replace('ü', "u\u{308}").replace(' ', "\u{a0}"),
        format!("# Lesson 1, animals\n\n{clean}"),
        format!("sep=;\n{}", clean.replace(',', ";")),
        "\"the dog\", \"der\nHund\"\n\"T-shirt\",Leibchen\n door ,\"Tür\" ".into(),
        "| the dog | der Hund |\n|---|---|\n| T-shirt | Leibchen |\n| door | Tür |".into(),
        "- the dog - der Hund\n- T-shirt - Leibchen\n- door - Tür".into(),
    ];
    let texts = separators.map(|separator| clean.replace(',', separator)).into_iter().chain(spellings);
    for file in texts.map(String::into_bytes).chain([utf16]) {
        let (shown, (pairs, told)) = (String::from_utf8_lossy(&file), read(&file));
        assert_eq!(pairs, ["the dog/der Hund", "T-shirt/Leibchen", "door/Tür"], "{shown}");
        assert!(told.is_empty(), "{shown}: {told:?}");
        assert!(matches!(open_file("list.txt", &file[..]), Input::Deck(Ok(_))), "{shown}");
    }
}

#[test]
fn a_separator_may_be_part_of_a_word() {
    assert_eq!(read("big, large;groß\nsmall;klein").0, ["big, large/groß", "small/klein"]);
    assert_eq!(read("5 - 3 = 2\n9 - 1 = 8").0, ["5 - 3/2", "9 - 1/8"]);
    assert_eq!(read("\"a, b\",\"say \"\"c\"\"\"\n\"d\" e,6\" f").0, ["a, b/say \"c\"", "\"d\" e/6\" f"]);
    let (pairs, told) = read("dog Hund\ncat Katze");
    assert_eq!(pairs, ["dog/Hund", "cat/Katze"]);
    assert!(told[0].contains("split at its space"));
    assert!(refusal("Hund\ndie Tür\nes ist\nKatze").contains("Line 1 has no second column"));
}

#[test]
fn european_alphabets_have_glyphs_however_they_were_typed() {
    let (pairs, told) = read("żółć,příliš\nкошка,γάτα\nи\u{306}од,Ήλιος\nl’œuf,„ışık“");
    assert_eq!(pairs, ["żółć/příliš", "кошка/γάτα", "йод/´Ηλιος", "l'œuf/\"ışık\""]);
    assert!(told.is_empty() && Font::Large.has_glyphs(&pairs.concat()) && !Font::Body.has_glyphs("猫"));
}

#[test]
fn another_encoding_is_read_once_it_is_named_and_never_guessed() {
    let files: [(&[u8], &str, [&str; 2]); 3] = [
        (b"egg;l\x92\x9cuf\nsize;Gr\xf6\xdfe", "windows-1252", ["l'œuf", "Größe"]),
        (b"cat;\xea\xee\xf2\nhouse;\xe4\xee\xec", "windows-1251", ["кот", "дом"]),
        (b"winter;k\xfd\xfe\nfive;be\xfe", "windows-1254", ["kış", "beş"]),
    ];
    for (bytes, label, backs) in files {
        assert!(refusal(bytes).ends_with("Save it as UTF-8."));
        let named = read_words("list", bytes, encoding_rs::Encoding::for_label(label.as_bytes())).unwrap();
        assert!(
            matches!(named.deck.cards, Cards::Words(pairs) if pairs.iter().map(|pair| &pair[1]).eq(backs))
        );
    }
    assert_eq!(read(b"# f\xfcr heute\ncat;Katze\ndog;Hund").0, ["cat/Katze", "dog/Hund"]);
}

#[test]
fn each_line_that_is_left_out_is_named_with_its_cause() {
    let (pairs, told) = read(
        "Lesson 3\nEnglish,German\ngift,Geschenk\npoison,Gift\ncat,猫\nhotel,Hotel\n\"two\nlines\",\n\
         a,b,c\nboat,Donaudampfschifffahrtsgesellschaft\n#1,erster\nbell,\x1b[31m",
    );
    assert_eq!(pairs, ["gift/Geschenk", "hotel/Hotel"]);
    let wanted = [
        "Line 2 was taken for the heading",
        "Line 1 has no second column after \"Lesson 3\"",
        "Line 4 repeats \"Gift\" from line 3",
        "Line 5 has a character that the font lacks: U+732B (猫)",
        "Line 7 has no second column",
        "Line 9 has 3 columns",
        "Line 10 has \"Donaudampfschifffahr...\", which is over 24 characters",
        "Line 11 starts like a comment",
        "Line 12 has a character that the font lacks: U+001B (\\u{1b})",
    ];
    assert_eq!(told.len(), wanted.len(), "{told:#?}");
    told.iter().zip(wanted).for_each(|(told, wanted)| assert!(told.starts_with(wanted), "{told}"));
}

#[test]
fn only_the_first_line_can_be_a_heading() {
    assert_eq!(read("Word,Translation\nleft,links\nquestion,Frage").0, ["left/links", "question/Frage"]);
    assert_eq!(read("front,back\nleft,right\nquestion,answer").0, ["left/right", "question/answer"]);
}

#[test]
fn a_file_that_makes_no_deck_says_why() {
    assert_eq!(refusal(""), "list: a deck needs at least 2 lines like \"dog, Hund\", and there is none.");
    assert!(
        refusal("dog,Hund\ncat,猫")
            .ends_with("only 1. Line 2 has a character that the font lacks: U+732B (猫).")
    );
    assert!(refusal("1,the dog,Hund\n2,the cat,Katze").ends_with("Line 1 has 3 columns, not 2."));
    assert!(refusal(b"PK\x03\x04\x14\0\0\0").contains("is not a text file"));
    assert!(refusal("a,b\n".repeat(2001)).contains("over the limit of 2000 lines"));
    let endless = read_words("list.txt", std::io::repeat(b'a'), None).unwrap_err();
    assert!(endless.to_string().contains("256 KiB"));
}

#[test]
fn a_dropped_board_is_still_a_board_even_when_it_is_wrong() {
    for board in
        ["1,3\n3,1", "A B\nB A", "Level 1, easy\n-1;10\n11;10", "3x2c3s2:1,1,2,3,3,2", "1.0,3.0\n3.0,1.0"]
    {
        let opened = open_file("board.csv", board.as_bytes());
        assert!(matches!(opened, Input::Import(Ok(_)) | Input::Moves { as_board: Some(_), .. }), "{board}");
    }
    for board in ["1,2\n2,xx\n1,1", "112\n23", "3x2c3s2:1,1", "Dear Sam, how are you?\nWell.\nBye!"] {
        assert!(matches!(open_file("board.csv", board.as_bytes()), Input::Import(Err(_))), "{board}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn whatever_the_file_each_card_can_be_drawn_and_has_one_partner(
        text in "(([abAé猫\" #\u{301}→-]{0,3})[,,,;= \t]([abAé\" \u{301}]{0,3})\n){0,12}",
    ) {
        if let Ok(Cards::Words(pairs)) = read_words("list", text.as_bytes(), None).map(|loaded| loaded.deck.cards) {
            for (index, pair) in pairs.iter().enumerate() {
                prop_assert!(pair.iter().all(|word| !word.is_empty() && Font::Body.has_glyphs(word)));
                prop_assert!(pairs[..index].as_flattened().iter().all(|earlier| !pair.contains(earlier)));
            }
        }
    }
}
