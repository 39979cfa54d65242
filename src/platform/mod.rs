//! Everything that differs between the desktop, the browser and Android.

mod events;
mod shell;
mod timing;

#[cfg(any(target_os = "android", test))]
mod alarm;
#[cfg(target_os = "android")]
mod android;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
#[cfg(any(target_os = "android", test))]
mod frame_queue;
#[cfg(not(target_arch = "wasm32"))]
mod public_url;
#[cfg(any(target_arch = "wasm32", target_os = "android"))]
mod quad_speaker;
#[cfg(target_arch = "wasm32")]
mod web;

/// The programs' entry points.
pub mod entry {
    #[cfg(target_os = "android")]
    pub use super::android::quad_main;
    #[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
    pub use super::desktop::run_game;
    #[cfg(target_arch = "wasm32")]
    pub use super::web::run_game;
}
