//! Everything that differs between the desktop, the browser and Android.

#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
#[path = "../tool/mod.rs"]
mod tool;

pub mod entry {
    pub fn run_game() -> std::process::ExitCode {
        std::process::ExitCode::FAILURE
    }
    #[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
    pub use super::tool::run_tool;
}
