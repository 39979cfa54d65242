//! The command-line tool.

fn main() -> std::process::ExitCode {
    gemfall::run_tool()
}
