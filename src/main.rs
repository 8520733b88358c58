//! The `pairfall` command.

fn main() -> std::process::ExitCode {
    pairfall::cli::main()
}
