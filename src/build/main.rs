//! Prepares the catalogs, and turns the fonts into bitmaps, which are a tenth of their size and need no
//! work at launch.

#[cfg(feature = "app")]
mod bitmaps;
#[cfg(feature = "app")]
mod faces;
#[cfg(feature = "app")]
mod languages;

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=fonts");
    println!("cargo::rerun-if-changed=assets/locales");
    write("en.ftl", catalog("en")?)?;
    #[cfg(feature = "app")]
    languages::write_all()?;
    Ok(())
}

/// Without comments, and whatever an editor on Windows has done to it.
fn catalog(tag: &str) -> io::Result<String> {
    let path = format!("assets/locales/{tag}.ftl");
    let text = fs::read_to_string(&path).map_err(|error| io::Error::other(format!("{path}: {error}")))?;
    let lines = text.trim_start_matches('\u{feff}').lines();
    Ok(lines
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .flat_map(|line| [line, "\n"])
        .collect())
}

fn write(name: &str, bytes: impl AsRef<[u8]>) -> io::Result<()> {
    fs::write(PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it")).join(name), bytes)
}
