//! The command line is in the library, so that the Python package can hold it too.

fn main() -> std::process::ExitCode {
    wumpus::cli::run(std::env::args_os()).into()
}
