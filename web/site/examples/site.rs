//! `cargo web`. It is an example and not a binary, because `cargo install --git` refuses a
//! repository that has two binaries.

use clap::Parser;
use std::path::{Path, PathBuf};

/// Pairfall as a folder of static files.
#[derive(Parser)]
#[command(name = "cargo web", bin_name = "cargo web")]
enum Command {
    /// Build target/web
    Build {
        /// Where it will be published, for shared links and their picture
        #[arg(long, env = "PAIRFALL_URL", value_parser = pairfall_site::parse_address)]
        url: Option<String>,
    },
    /// Serve a built site on this machine only
    Serve {
        #[arg(long, default_value_t = 8000)]
        port: u16,
        /// [default: target/web]
        #[arg(long)]
        dir: Option<PathBuf>,
    },
}

fn main() -> anyhow::Result<()> {
    let repository =
        Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("the package is in web/site");
    let site = repository.join("target/web");
    match Command::parse() {
        Command::Build { url } => {
            let compiled = pairfall_site::compile(repository)?;
            let release = pairfall_site::assemble(repository, &compiled, url.as_deref(), &site)?;
            println!("Built release {release} in {}", site.display());
            Ok(())
        }
        Command::Serve { port, dir } => pairfall_site::serve(&dir.unwrap_or(site), port),
    }
}
