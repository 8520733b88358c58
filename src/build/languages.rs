//! Shares the glyphs out. The alphabets are always there, and whatever else a language needs goes
//! into a pack with its catalog, so that a browser fetches only its own.

use crate::faces::{self, Face, is_east_asian};
use crate::{bitmaps, catalog, write};
use std::collections::BTreeSet;
use std::{fs, io};

/// `src/gfx/text.rs` draws it for a Chinese, Japanese or Korean character that has yet to load.
const WIDE_STAND_IN: char = '？';

struct Language {
    tag: String,
    name: String,
    catalog: String,
}

/// English, and then the others by their tags.
fn languages() -> io::Result<Vec<Language>> {
    let mut all = Vec::new();
    for entry in fs::read_dir("assets/locales")? {
        let file = entry?.file_name();
        let Some(tag) = file.to_str().and_then(|file| file.strip_suffix(".ftl")) else { continue };
        let catalog = catalog(tag)?;
        let name = catalog.lines().find_map(|line| line.strip_prefix("language-name = "));
        let name =
            name.ok_or_else(|| io::Error::other(format!("assets/locales/{tag}.ftl has no language-name")))?;
        all.push(Language { tag: tag.into(), name: name.trim().into(), catalog });
    }
    all.sort_by_key(|language| (language.tag != "en", language.tag.clone()));
    Ok(all)
}

/// A deck can name the pictures in any language, whichever catalog is loaded. A line is `TAG ID = NAME`.
fn picture_names(language: &Language) -> impl Iterator<Item = String> {
    let lines = language.catalog.lines().filter(|line| line.starts_with("picture-") && !line.contains('{'));
    lines.map(|line| format!("{} {line}\n", language.tag))
}

pub fn write_all() -> io::Result<()> {
    let (languages, faces) = (languages()?, faces::load()?);
    let names = || languages.iter().flat_map(|language| language.name.chars());
    let common = |face: &Face| -> BTreeSet<char> {
        face.own
            .keys()
            .copied()
            .filter(|&c| !is_east_asian(c))
            .chain(names())
            .chain([WIDE_STAND_IN])
            .collect()
    };
    for face in &faces {
        write(&format!("{}.bitmaps", face.name), face.encode(&common(face)))?;
    }

    let (mut list, mut packs) = (String::new(), String::new());
    for Language { tag, name, catalog } in &languages {
        list += &format!("({tag:?}, {name:?}),");
        if tag == "en" {
            continue;
        }
        let needed = BTreeSet::from_iter(catalog.chars());
        let glyphs = bitmaps::pack(faces.each_ref().map(|face| face.encode(&(&needed - &common(face)))));
        write(&format!("{tag}.language"), [catalog.as_bytes(), &[0], &glyphs].concat())?;
        packs += &format!(r#"({tag:?}, include_bytes!(concat!(env!("OUT_DIR"), "/{tag}.language"))),"#);
    }
    write("picture-names.txt", languages.iter().flat_map(picture_names).collect::<String>())?;
    write("languages.rs", format!("&[{list}]"))?;
    write("packs.rs", format!("&[{packs}]"))
}
