//! Calls into the page's script, `assets/web/script/bridge.js`.
//!
//! Text goes out as an address and a length. Text that comes back is held by the page: the call returns its
//! length, and `page_take` then copies it into memory that this side owns.

use crate::app::io::LineRequest;
use crate::paint::Shader;
use crate::save::Storage;

/// In place of a length.
const NO_TEXT: i32 = -1;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Seconds. Throughout a frame it is the time that the frame stands for.
    pub safe fn page_now() -> f64;
    pub safe fn page_stopwatch() -> f64;
    pub safe fn page_think();
    /// The local date as YYYYMMDD.
    pub safe fn page_today() -> u32;
    pub safe fn page_random() -> u32;
    pub safe fn page_has_all_code() -> bool;
    pub safe fn page_has_sound() -> bool;
    pub safe fn page_has_haptics() -> bool;
    pub safe fn page_prefers_reduced_motion() -> bool;
    pub safe fn page_vibrate(milliseconds: u32);
    pub safe fn page_keep_awake(is_wanted: bool);
    pub safe fn page_protect_storage();
    pub safe fn page_leave();
    pub safe fn page_forget_launch();
    /// Whether the browser's Back is the game's to answer.
    pub safe fn page_catch_back(is_caught: bool);
    /// Seconds from this frame to the next; negative for none until an input.
    pub safe fn page_rest(seconds: f64);

    // The page only reads from these addresses, and checks them against the memory's bounds.
    safe fn page_address() -> i32;
    safe fn page_languages() -> i32;
    safe fn page_show_language(tag: *const u8, length: usize);
    safe fn page_fetch_pack(name: *const u8, length: usize);
    safe fn page_pack(name: *const u8, length: usize) -> i32;
    safe fn page_parameter(name: *const u8, length: usize) -> i32;
    safe fn page_shader(name: *const u8, length: usize) -> u32;
    safe fn page_speak(text: *const u8, length: usize);
    safe fn page_copy(text: *const u8, length: usize);
    safe fn page_share(text: *const u8, length: usize);
    safe fn page_ask(question: *const u8, length: usize);
    safe fn page_ask_for_line(
        question: *const u8,
        question_length: usize,
        text: *const u8,
        length: usize,
        most_letters: usize,
        is_number: bool,
    );
    safe fn page_seek_newer_release(text: *const u8, length: usize);
    safe fn page_fail(reason: *const u8, length: usize);
    safe fn page_answer(text: *const u8, length: usize);
    safe fn page_read(name: *const u8, length: usize) -> i32;
    safe fn page_write(name: *const u8, name_length: usize, bytes: *const u8, length: usize);
    /// Why the last `page_read` or `page_write` failed, if it did.
    safe fn page_storage_fault() -> i32;
    fn page_take(into: *mut u8);
}

pub fn take_bytes(length: i32) -> Option<Vec<u8>> {
    (length != NO_TEXT).then(|| {
        let mut bytes = vec![0; length as usize];
        // SAFETY: the page writes exactly the length that it announced.
        unsafe { page_take(bytes.as_mut_ptr()) };
        bytes
    })
}

/// The text whose length the page has just given.
pub fn take_text(length: i32) -> Option<String> {
    take_bytes(length).and_then(|bytes| String::from_utf8(bytes).ok())
}

pub fn address() -> Option<String> {
    take_text(page_address())
}

/// The browser's, in the player's order, with commas between them.
pub fn languages() -> String {
    take_text(page_languages()).unwrap_or_default()
}

/// Sets the page's `lang`, and its own messages.
pub fn show_language(tag: &str) {
    page_show_language(tag.as_ptr(), tag.len());
}

/// `gemfall_pack_settled` is called when it has arrived, or failed to.
pub fn fetch_pack(name: &str) {
    page_fetch_pack(name.as_ptr(), name.len());
}

/// Once, when it has arrived.
pub fn pack(name: &str) -> Option<Vec<u8>> {
    take_bytes(page_pack(name.as_ptr(), name.len()))
}

pub fn parameter(name: &str) -> Option<String> {
    take_text(page_parameter(name.as_ptr(), name.len()))
}

/// The page has the code, and puts its own program in place of the next that miniquad makes.
pub fn shader(name: &str) -> Shader {
    match page_shader(name.as_ptr(), name.len()) {
        0 => Shader::Missing,
        1 => Shader::Compiling,
        _ => Shader::Ready(Default::default()),
    }
}

pub fn speak(text: &str) {
    page_speak(text.as_ptr(), text.len());
}

pub fn copy(text: &str) {
    page_copy(text.as_ptr(), text.len());
}

pub fn share(text: &str) {
    page_share(text.as_ptr(), text.len());
}

pub fn ask(question: &str) {
    page_ask(question.as_ptr(), question.len());
}

pub fn ask_for_line(LineRequest { question, text, most_letters, is_number }: &LineRequest) {
    page_ask_for_line(
        question.as_ptr(),
        question.len(),
        text.as_ptr(),
        text.len(),
        *most_letters,
        *is_number,
    );
}

/// Reloads the page if the site has a newer release, which is then given `text`, unless that is empty.
pub fn seek_newer_release(text: &str) {
    page_seek_newer_release(text.as_ptr(), text.len());
}

pub fn fail(reason: &str) {
    page_fail(reason.as_ptr(), reason.len());
}

/// The result of a `window.__game` call.
pub fn answer(text: &str) {
    page_answer(text.as_ptr(), text.len());
}

/// Each entry of `localStorage` is replaced whole or not at all.
pub struct LocalStorage;

fn storage_outcome() -> Result<(), String> {
    take_text(page_storage_fault()).map_or(Ok(()), Err)
}

impl Storage for LocalStorage {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let bytes = take_bytes(page_read(name.as_ptr(), name.len()));
        storage_outcome().map(|()| bytes)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        page_write(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len());
        storage_outcome()
    }
}
