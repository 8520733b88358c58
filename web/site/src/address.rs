//! Where the site is published.

use anyhow::{Result, ensure};
use fluent_uri::Uri;

/// The address of the site's folder, to which a file's name or a fragment can be added.
pub fn parse_address(text: &str) -> Result<String> {
    let address = Uri::parse(text)?;
    ensure!(["https", "http"].contains(&address.scheme().as_str()), "it must begin with https://");
    ensure!(!address.has_query() && !address.has_fragment(), "it must be that of a folder, without ? or #");
    Ok(text.trim_end_matches("index.html").trim_end_matches('/').to_owned() + "/")
}

#[test]
fn an_address_becomes_that_of_a_folder_or_is_refused() {
    for text in ["https://example.org/a", "https://example.org/a/", "https://example.org/a/index.html"] {
        assert_eq!(parse_address(text).unwrap(), "https://example.org/a/");
    }
    for text in ["example.org", "file:///a", "https://example.org/#daily", "https://example.org/?a"] {
        assert!(parse_address(text).is_err(), "{text}");
    }
}
