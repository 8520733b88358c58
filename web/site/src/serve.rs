//! A server for trying the site. Like most static hosts it compresses, and sends no special header.

use anyhow::{Result, anyhow, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};
use tiny_http::{Header, Request, Response, Server};

/// The file that `url` names, unless it leads out of `site`.
fn locate(site: &Path, url: &str) -> Option<PathBuf> {
    let is_plain = |part: &&str| {
        !part.starts_with('.') && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
    };
    let parts: Vec<&str> = url.split('?').next()?.split('/').collect();
    let path = parts.iter().all(is_plain).then(|| site.join(parts.iter().collect::<PathBuf>()))?;
    Some(if path.is_dir() { path.join("index.html") } else { path })
}

fn media_type(path: &Path) -> &'static str {
    match path.extension().and_then(|ending| ending.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("wasm") => "application/wasm",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        _ => "text/plain; charset=utf-8",
    }
}

fn respond(site: &Path, request: Request) -> io::Result<()> {
    let Some((path, bytes)) =
        locate(site, request.url()).and_then(|path| fs::read(&path).ok().map(|bytes| (path, bytes)))
    else {
        return request.respond(Response::from_string("Not found").with_status_code(404));
    };
    let header = |name: &str, value: &str| Header::from_bytes(name, value).expect("a header in ASCII");
    let takes_gzip = request
        .headers()
        .iter()
        .any(|it| it.field.equiv("Accept-Encoding") && it.value.as_str().contains("gzip"));
    let response = if takes_gzip {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&bytes)?;
        Response::from_data(encoder.finish()?).with_header(header("Content-Encoding", "gzip"))
    } else {
        Response::from_data(bytes)
    };
    request.respond(response.with_header(header("Content-Type", media_type(&path))))
}

pub fn serve(site: &Path, port: u16) -> Result<()> {
    ensure!(
        site.join("index.html").is_file(),
        "there is no site in {}. Run `cargo web build` first",
        site.display()
    );
    let server = Server::http(("127.0.0.1", port))
        .map_err(|error| anyhow!("cannot listen on port {port}: {error}. Try --port"))?;
    println!(
        "Play at http://localhost:{}/ (Ctrl-C stops)",
        server.server_addr().to_ip().map_or(port, |address| address.port())
    );
    for request in server.incoming_requests() {
        // A browser that has gone away needs no answer.
        let _ = respond(site, request);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_files_inside_the_site_are_found() {
        let site = Path::new(env!("CARGO_MANIFEST_DIR"));
        assert_eq!(locate(site, "/?from=home"), Some(site.join("index.html")));
        assert_eq!(locate(site, "/ab12/pairfall_bg.wasm"), Some(site.join("ab12/pairfall_bg.wasm")));
        assert_eq!(
            ["/../Cargo.toml", "/%2e%2e/x", "/C:\\x"].map(|url| locate(site, url)),
            [None, None, None]
        );
    }
}
