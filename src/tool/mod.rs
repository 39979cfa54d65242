//! `gemfall-tool`: the rules on the command line.

pub fn run_tool() -> std::process::ExitCode {
    std::process::ExitCode::FAILURE
}
