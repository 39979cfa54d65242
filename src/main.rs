//! The game.

fn main() -> std::process::ExitCode {
    gemfall::run_game()
}
