//! From Rust to WebAssembly and the JavaScript that loads it.

use crate::Files;
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, thread};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
const SOLVERS: [&str; 2] = ["solver-simd", "solver-plain"];
const SOLVER_MEMORY_BYTES: usize = 128_000_000 >> 16 << 16;

struct Module<'a> {
    package: &'a str,
    profile: &'a str,
    /// Each set of flags has its own folder, or they would rebuild each other's work.
    folder: &'a str,
    flags: Vec<String>,
}

struct Built {
    wasm: PathBuf,
    /// The folders that build scripts have written to.
    generated: Vec<PathBuf>,
}

impl Module<'_> {
    fn build(mut self, repository: &Path) -> Result<Built> {
        // Panic messages hold paths, and the site must not tell where it was built.
        let cargo_home = std::env::var_os("CARGO_HOME")
            .map(PathBuf::from)
            .or(std::env::home_dir().map(|home| home.join(".cargo")));
        let registry = cargo_home.and_then(|home| fs::read_dir(home.join("registry/src")).ok());
        let sources =
            registry.into_iter().flatten().flatten().map(|entry| entry.path()).chain([repository.into()]);
        self.flags.extend(sources.map(|source| format!("--remap-path-prefix={}=.", source.display())));

        let folder = repository.join("target/web-build").join(self.folder);
        let output = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
            .args([
                "build",
                "--locked",
                "--message-format=json-render-diagnostics",
                "--target",
                TARGET,
                "--package",
                self.package,
                "--profile",
                self.profile,
            ])
            .arg("--target-dir")
            .arg(&folder)
            .current_dir(repository.join("web"))
            .env("CARGO_ENCODED_RUSTFLAGS", self.flags.join("\x1f"))
            .stderr(Stdio::inherit())
            .output()
            .context("cannot run cargo")?;
        ensure!(
            output.status.success(),
            "{} did not build. If the target is missing: rustup target add {TARGET}",
            self.package
        );
        let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<serde_json::Value>();
        Ok(Built {
            wasm: folder.join(TARGET).join(self.profile).join(self.package.replace('-', "_") + ".wasm"),
            generated: messages
                .flatten()
                .filter_map(|it| it["out_dir"].as_str().map(PathBuf::from))
                .collect(),
        })
    }
}

/// The script, the module and the type declarations for `wasm`.
fn bind(wasm: &Path, name: &str) -> Result<[Vec<u8>; 3]> {
    let folder = wasm.with_file_name("bound");
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name(name).web(true)?.typescript(true).omit_default_module_path(false);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(&folder)?;
    let read = |ending: &str| fs::read(folder.join(format!("{name}{ending}")));
    Ok([read(".js")?, read("_bg.wasm")?, read(".d.ts")?])
}

/// The generated files. Those that end in `.d.ts` are for the type checker, and not for the site.
pub fn compile(repository: &Path) -> Result<Files> {
    let game = Module { package: "pairfall-web", profile: "small", folder: "game", flags: Vec::new() };
    let solver = |folder, features| {
        let flags = vec![
            format!("-Ctarget-feature={features}"),
            format!("-Clink-arg=--max-memory={SOLVER_MEMORY_BYTES}"),
        ];
        Module { package: "pairfall-web-solver", profile: "release", folder, flags }
    };
    let modules = [game, solver(SOLVERS[0], "+simd128"), solver(SOLVERS[1], "-simd128")];
    // Side by side, because each spends most of its time on one core.
    let [game, solvers @ ..] = thread::scope(|scope| {
        let builds = modules.map(|module| scope.spawn(|| module.build(repository)));
        builds.map(|build| build.join().expect("a build reports its errors"))
    });

    let game = game?;
    let [script, module, types] = bind(&game.wasm, "pairfall")?;
    let mut files = Files::from([
        ("pairfall.js".into(), script),
        ("pairfall_bg.wasm".into(), module),
        ("pairfall.d.ts".into(), types),
    ]);
    for entry in game.generated.iter().flat_map(fs::read_dir).flatten() {
        let entry = entry?;
        if let Some(name) = entry.file_name().to_str().filter(|name| name.ends_with(".language")) {
            files.insert(name.into(), fs::read(entry.path())?);
        }
    }

    for (name, solver) in SOLVERS.into_iter().zip(solvers) {
        let [script, module, types] = bind(&solver?.wasm, "solver")?;
        let earlier = files.insert("solver.js".into(), script.clone());
        ensure!(earlier.is_none_or(|earlier| earlier == script), "the two solvers need different scripts");
        files.extend([(format!("{name}.wasm"), module), ("solver.d.ts".into(), types)]);
    }
    Ok(files)
}
