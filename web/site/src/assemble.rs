//! Puts the site together. All but three files go into a folder that is named by their content,
//! so that no cache can ever mix two releases.

use crate::{Files, icons, words};
use anyhow::{Context, Result, anyhow};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

/// These keep their address from release to release, and name the release's folder.
const ENTRY_POINTS: [&str; 3] = ["index.html", "sw.js", "manifest.webmanifest"];
const LICENCES: [&str; 3] = ["LICENSE", "fonts/Galmuri-LICENSE.txt", "fonts/Fusion-Pixel-LICENSE.txt"];

fn write_all(folder: &Path, files: &Files) -> Result<()> {
    fs::create_dir_all(folder)?;
    files.iter().try_for_each(|(name, bytes)| {
        fs::write(folder.join(name), bytes).with_context(|| format!("cannot write {name}"))
    })
}

/// Returns the release's name. Without an `address`, links lead to wherever the page is.
pub fn assemble(repository: &Path, compiled: &Files, address: Option<&str>, site: &Path) -> Result<String> {
    let (types, mut files): (Files, Files) =
        compiled.clone().into_iter().partition(|(name, _)| name.ends_with(".d.ts"));
    for entry in fs::read_dir(repository.join("web/page"))? {
        let entry = entry?;
        files.insert(entry.file_name().to_string_lossy().into(), fs::read(entry.path())?);
    }
    for (name, script) in files.iter_mut().filter(|(name, _)| name.ends_with(".js")) {
        let short =
            minifier::js::minify(str::from_utf8(script)?).map_err(|cause| anyhow!("{name}: {cause}"))?;
        *script = short.to_string().into();
    }
    for name in ["hangul.glyphs", "han.glyphs"] {
        files.insert(name.into(), fs::read(repository.join("fonts").join(name))?);
    }
    let icon = fs::read(repository.join("assets/pairfall.png"))?;
    for side in [192, 512] {
        files.insert(format!("icon-{side}.png"), icons::enlarged(&icon, side)?);
    }

    let mut hasher = DefaultHasher::new();
    let words = words::of_page(repository)?;
    let address = address.unwrap_or_default();
    (&files, &words, address).hash(&mut hasher);
    let release = format!("{:012x}", hasher.finish() >> 16);
    let (mut root, files): (Files, Files) =
        files.into_iter().partition(|(name, _)| ENTRY_POINTS.contains(&name.as_str()));
    let list: Vec<String> = files.keys().map(|name| format!("\"{release}/{name}\"")).collect();
    for bytes in root.values_mut() {
        *bytes = str::from_utf8(bytes)?
            .replace("%RELEASE%", &release)
            .replace("%ADDRESS%", address)
            .replace("\"%FILES%\"", &list.join(", "))
            .replace("\"%WORDS%\"", &words)
            .into();
    }
    root.insert("preview.png".into(), fs::read(repository.join("assets/preview.png"))?);
    let licences = LICENCES.iter().map(|name| fs::read_to_string(repository.join(name)));
    root.insert("licences.txt".into(), licences.collect::<Result<Vec<_>, _>>()?.join("\n\n").into());

    if site.exists() {
        fs::remove_dir_all(site)?;
    }
    write_all(&site.join(&release), &files)?;
    write_all(site, &root)?;
    write_all(&site.with_file_name("web-types"), &types)?;
    Ok(release)
}
