//! What a program that uses the library has to compile itself.
#![cfg(target_os = "linux")]

use std::fs;
use std::path::Path;
use std::process::Command;

const CALLER: &str = "
pub fn call(board: &pairfall::Board) {
    pairfall::Solver::new().solve(board);
    pairfall::Solver::new().solve_reporting(board, |_| {});
    pairfall::solver::training::train_saving(&mut |_| {});
}";

/// Generic code is compiled with the caller's settings, and unoptimized the search is a hundred times slower.
#[test]
fn an_unoptimized_caller_compiles_none_of_the_search() {
    let program = std::env::current_exe().unwrap();
    let libraries = program.parent().unwrap();
    let is_ours = |name: &str| name.starts_with("libpairfall-") && name.ends_with(".rlib");
    let files = fs::read_dir(libraries).unwrap().map(Result::unwrap);
    let ours = files.filter(|file| is_ours(&file.file_name().to_string_lossy()));
    let newest = ours.max_by_key(|file| file.metadata().unwrap().modified().unwrap()).unwrap();

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("caller.rs"), CALLER).unwrap();
    let compiled = Command::new(Path::new(env!("CARGO")).with_file_name("rustc"))
        .current_dir(&folder)
        .args(["caller.rs", "--edition=2024", "--crate-type=lib", "--emit=llvm-ir", "-Copt-level=0", "-L"])
        .arg(libraries)
        .arg(format!("--extern=pairfall={}", newest.path().display()))
        .output()
        .unwrap();
    assert!(compiled.status.success(), "{}", String::from_utf8_lossy(&compiled.stderr));

    let code = fs::read_to_string(folder.path().join("caller.ll")).unwrap();
    let defined =
        |name| code.lines().filter(|line| line.starts_with("define ") && line.contains(name)).count();
    assert!(defined("solve_reporting") > 0, "the names of functions cannot be seen");
    assert_eq!(["search", "beam", "crew", "hunt", "Stage"].map(defined), [0; 5]);
}
