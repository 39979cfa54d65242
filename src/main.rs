//! The game.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    gemfall::run_game()
}
