//! From files of words, as people write and save them, to the pairs of a deck.

use crate::support::{run, seeded};
use pairfall::app::open_file;
use pairfall::decks::{Cards, Corrections, DeckError, Draft, WordFile, without_shared_words};
use pairfall::engine::Input;
use pairfall::gfx::Font;
use proptest::prelude::*;

fn draft(file: impl AsRef<[u8]>, corrections: &Corrections) -> Result<Draft, DeckError> {
    let draft = WordFile::new("list.txt", file.as_ref()).unwrap().read(corrections).1?;
    draft.keep(|_| true).map(|_| draft)
}

/// The pairs as `front/back`, and what the player is told.
#[track_caller]
fn read_as(file: impl AsRef<[u8]>, corrections: Corrections) -> (Vec<String>, Vec<String>) {
    let draft = draft(file, &corrections).unwrap();
    let Cards::Words(pairs) = &draft.cards else { panic!("they are photos") };
    (
        pairs.iter().map(|pair| pair.join("/")).collect(),
        draft.remarks().iter().map(ToString::to_string).collect(),
    )
}

#[track_caller]
fn read(file: impl AsRef<[u8]>) -> (Vec<String>, Vec<String>) {
    read_as(file, Corrections::default())
}

fn refusal(file: impl AsRef<[u8]>) -> String {
    draft(file, &Corrections::default()).unwrap_err().to_string()
}

fn columns(front: &str, back: &str) -> Corrections {
    Corrections { columns: Some([front.into(), back.into()]), ..Corrections::default() }
}

const THREE: [&str; 3] = ["oak/Eiche", "key/der Schlüssel", "rain/Regen"];

#[track_caller]
fn assert_all_give_the_three(files: &[&str]) {
    for file in files {
        assert_eq!(read(file).0, THREE, "{file}");
    }
}

#[test]
fn an_export_of_anki_is_read_by_its_header_and_without_its_markup() {
    assert_all_give_the_three(&[
        "#separator:tab\n#html:true\n<b>oak</b>\t<div>Eiche</div>\nkey&nbsp;\t\"<span style=\"\"color: red\"\">der</span><br>Schl&uuml;ssel\"\nrain<img src=r.jpg>\tRegen",
        "#separator:Semicolon\n#html:false\noak[sound:oak.mp3];Eiche\nkey;[sound:a b.ogg] der Schlüssel\n{{c1::rain}};Regen",
        "#separator:pipe\n#guid column:1\n#deck column:2\n#tags column:5\nQx!|Trees|oak|Eiche|a\nb7z|Home|key|der Schlüssel|\nLm#|Sky|rain|Regen|b c",
        "oak\t\"oak\n\n<hr id=answer>\n\nEiche\"\nkey\tkey<hr id=answer>der Schlüssel\nrain\train<hr id=answer>Regen",
    ]);
    assert_eq!(read("#html:false\n<b>\tbold\na &amp; b\tand").0, ["<b>/bold", "a &amp; b/and"]);
}

#[test]
fn of_many_columns_the_first_two_with_words_are_taken() {
    assert_all_give_the_three(&[
        "oak,Eiche,noun,\"An oak, old\",4\nkey,der Schlüssel,noun,My key,9\nrain,Regen,noun,,2",
        "No.;English;German\n1;oak;Eiche\n2;key;der Schlüssel\n3;rain;Regen",
        "Unit 2\toak\tEiche\nUnit 2\tkey\tder Schlüssel\nUnit 2\train\tRegen",
        ",oak,,Eiche\n,key,,der Schlüssel\n,rain,,Regen",
        "oak,Eiche,tree\nmoss,,ask the teacher\nkey,der Schlüssel,\nrain,Regen,wet",
    ]);
    let file = "English,German,French\noak,Eiche,chêne\nrain,Regen,pluie";
    assert!(read(file).1.concat().contains("Columns 1 and 2 were taken"));
    for named in [columns("3", "1"), columns("french", "English"), columns("C", "A")] {
        assert_eq!(read_as(file, named).0, ["chêne/oak", "pluie/rain"]);
    }
    assert!(
        draft(file, &columns("1", "4")).unwrap_err().to_string().contains("no column \"4\" among these 3")
    );
    assert!(draft(file, &columns("1", "A")).unwrap_err().to_string().contains("must differ"));
}

#[test]
fn a_typed_list_loses_its_numbers_its_emphasis_and_its_title() {
    assert_all_give_the_three(&[
        "1. oak - Eiche\n2. key - der Schlüssel\n3. rain - Regen",
        "9) oak = Eiche\n10) key = der Schlüssel\n11) rain = Regen",
        "- [ ] **oak** - Eiche\n- [x] _key_ - *der Schlüssel*\n- [ ] `rain` - Regen",
        "---\ntitle: Week 4\ntags: school\n---\n# Words: nature\n\noak: Eiche\nkey: der Schlüssel\nrain: Regen",
        "| Vokabel | Sinn |\n|---|---|\n| oak | Eiche |\n| key | der Schlüssel |\n| rain | Regen |",
        "oak - Eiche\nkey –der Schlüssel\nrain—Regen",
        "oak-Eiche\nkey-der Schlüssel\nrain-Regen",
        "oak::Eiche\nkey::der Schlüssel\nrain::Regen",
        "oak,Eiche;key,der Schlüssel;rain,Regen;",
    ]);
}

#[test]
fn the_player_can_say_what_no_guess_knows() {
    let heading = |has_heading| Corrections { has_heading: Some(has_heading), ..Corrections::default() };
    assert_eq!(read_as("Mine,Theirs\noak,Eiche\nkey,der Schlüssel\nrain,Regen", heading(true)).0, THREE);
    assert_eq!(read_as("front,back\nleft,right", heading(false)).0, ["front/back", "left/right"]);
    let separator = Corrections { separator: Some(" is ".into()), ..Corrections::default() };
    assert_eq!(read_as("oak is Eiche\nkey is der Schlüssel\nrain is Regen", separator).0, THREE);
}

#[test]
fn east_asian_and_vietnamese_words_are_drawn_and_other_scripts_are_refused_by_name() {
    let (pairs, told) =
        read("cat,猫\nbook,책\ntea,おちゃ\nhorse,马\nwater,nu\u{31b}o\u{31b}\u{301}c\ndoor,باب\nsun,सूरज");
    assert_eq!(pairs, ["cat/猫", "book/책", "tea/おちゃ", "horse/马", "water/nước"]);
    assert!(told[0].contains("Line 6 is in Arabic script") && told[1].contains("Devanagari"), "{told:?}");
}

#[test]
fn a_long_list_gives_what_fits_and_says_so() {
    let (pairs, told) = read((0..2500).map(|number| format!("a{number},b{number}\n")).collect::<String>());
    assert_eq!((pairs.len(), &*pairs[0]), (2000, "a0/b0"));
    assert!(told[0].starts_with("From line 2001 on, nothing was read."));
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
        "| the dog | der Hund |\n| T-shirt | Leibchen |\n| door | Tür |".into(),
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
    assert!(told.is_empty() && Font::Large.has_glyphs(&pairs.concat()));
}

#[test]
fn another_encoding_is_read_once_it_is_named_and_never_guessed() {
    let files: [(&[u8], &str, [&str; 2]); 3] = [
        (b"egg;l\x92\x9cuf\nsize;Gr\xf6\xdfe", "windows-1252", ["l'œuf", "Größe"]),
        (b"cat;\xea\xee\xf2\nhouse;\xe4\xee\xec", "windows-1251", ["кот", "дом"]),
        (b"winter;k\xfd\xfe\nfive;be\xfe", "windows-1254", ["kış", "beş"]),
    ];
    for (bytes, label, backs) in files {
        assert!(refusal(bytes).ends_with("Choose its encoding."));
        let encoding = encoding_rs::Encoding::for_label(label.as_bytes());
        let (pairs, _) = read_as(bytes, Corrections { encoding, ..Corrections::default() });
        assert!(pairs.iter().map(|pair| pair.split_once('/').unwrap().1).eq(backs));
    }
    assert_eq!(read(b"# f\xfcr heute\ncat;Katze\ndog;Hund").0, ["cat/Katze", "dog/Hund"]);
}

#[test]
fn each_line_that_is_left_out_is_named_with_its_cause() {
    let (pairs, told) = read(
        "Lesson 3\nEnglish,German\ngift,Geschenk\npoison,Gift\nGift,geschenk\nhotel,Hotel\n\"two\nlines\",\n\
         big, large, groß\nlaw,Rinderkennzeichnungsfleischetikettierungsüberwachungsaufgabenübertragungsgesetz\n\
         #1,erster\nbell,\x1b[31m",
    );
    assert_eq!(pairs, ["gift/Geschenk", "poison/Gift", "hotel/Hotel"]);
    let wanted = [
        "Line 2 was taken for the heading",
        "Line 1 has no second column after \"Lesson 3\"",
        "Line 5 repeats line 3",
        "Line 7 has no second column",
        "Line 9 has 3 columns",
        "Line 10 has \"Rinderkennzeichnungs...\", which is too long",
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
        refusal("dog,Hund\ncat,חתול")
            .ends_with("only 1. Line 2 is in Hebrew script, which cards cannot show.")
    );
    assert!(refusal("dog,Hund\nhound,Hund").ends_with("Pairs that share a word count as one."));
    assert!(refusal(b"PK\x03\x04\x14\0\0\0").contains("is not a text file"));
    assert!(refusal("<?xml version=\"1.0\"?>\n<a b=\"c\">\n<d e=\"f\">").contains("is XML"));
    assert!(refusal("{\n\"oak\": \"Eiche\",\n\"rain\": \"Regen\"\n}").contains("is JSON"));
    let endless = WordFile::new("list.txt", std::io::repeat(b'a')).unwrap();
    assert!(endless.read(&Corrections::default()).1.unwrap_err().to_string().contains("over 1 MiB"));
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
        if let Ok(Cards::Words(pairs)) = draft(text, &Corrections::default()).map(|draft| draft.cards) {
            prop_assert!(pairs.as_flattened().iter().all(|word| !word.is_empty() && Font::Body.has_glyphs(word)));
            let dealt = without_shared_words(&pairs, 0..pairs.len());
            for (place, &index) in dealt.iter().enumerate() {
                let mut earlier = dealt[..place].iter().flat_map(|&earlier| &pairs[earlier]);
                prop_assert!(earlier.all(|word| !pairs[index].contains(word)));
            }
        }
    }
}

#[test]
fn the_command_prints_the_pairs_and_takes_corrections() {
    let printed = run(&["deck", "-"], "Word,Meaning\noak,Eiche\nrain,Regen\nmoss,");
    assert_eq!((printed.status, &*printed.out), (0, "oak\tEiche\nrain\tRegen\n"));
    assert!(printed.err.contains("Line 1 was taken") && printed.err.contains("Line 4 has no second"));
    let options = "deck - --json --columns 3,1 --separator / --header yes --encoding latin1";
    let json = run(&Vec::from_iter(options.split(' ')), b"x/y/z\na/b/\xe4\nc/d/\xf6").json();
    assert_eq!(json["pairs"], serde_json::json!([["ä", "a"], ["ö", "c"]]));
    assert_eq!(run(&["deck", "-"], "one word\n").status, 1);
    assert_eq!(run(&["deck", "-", "--columns", "1"], "").status, 2);
}
