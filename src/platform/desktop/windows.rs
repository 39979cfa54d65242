//! What miniquad leaves undone on Windows.

use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::null_mut;
use std::sync::Mutex;

use macroquad::math::Vec2;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow, WindowFromDC,
};
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE,
};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{ReleaseCapture, SetCapture};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::*;
use windows_sys::w;

use crate::app::io::Input;
use crate::catalog::on_disk::read_level_file;

static DROPPED: Mutex<Option<PathBuf>> = Mutex::new(None);

/// The game has no console of its own, so `--help` and errors go to the one that started it, if any.
pub fn attach_console() {
    // SAFETY: it takes no pointer.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// Shows a message box, unless there is a console or a pipe to print to.
pub fn show_failure(reason: &str) {
    let text: Vec<u16> = reason.encode_utf16().chain([0]).collect();
    // A box runs its thread's message loop, which on the game's thread would run the failed game again.
    // SAFETY: both texts end in a zero.
    let _ = std::thread::spawn(move || unsafe {
        if GetStdHandle(STD_ERROR_HANDLE).is_null() {
            MessageBoxW(null_mut(), text.as_ptr(), w!("Gemfall"), MB_ICONERROR | MB_TOPMOST);
        }
    })
    .join();
}

pub struct Window {
    handle: HWND,
    /// How to put the window back, while it fills the screen.
    windowed: Option<(i32, WINDOWPLACEMENT)>,
    /// Only while text is typed, or WASD would start to spell a word in Chinese or Japanese.
    has_input_method: bool,
}

// SAFETY, throughout: the handle is that of this thread's open window, and each pointer is to a local value.
impl Window {
    /// `size` is in logical pixels.
    pub fn adopt(size: Vec2) -> Self {
        miniquad::window::set_ime_enabled(false);
        let handle = unsafe { WindowFromDC(wglGetCurrentDC()) };
        let window = Self { handle, windowed: None, has_input_method: false };
        unsafe { SetWindowSubclass(window.handle, Some(on_message), 0, 0) };
        window.centre(size * miniquad::window::dpi_scale());
        window
    }

    /// Gives the picture `size` physical pixels, or as many as fit beside the task bar.
    fn centre(&self, size: Vec2) {
        let mut frame = RECT { left: 0, top: 0, right: size.x.ceil() as i32, bottom: size.y.ceil() as i32 };
        unsafe { AdjustWindowRect(&mut frame, WS_OVERLAPPEDWINDOW, 0) };
        let room = self.monitor().rcWork;
        let width = (frame.right - frame.left).min(room.right - room.left);
        let height = (frame.bottom - frame.top).min(room.bottom - room.top);
        let left = (room.left + room.right - width) / 2;
        let top = (room.top + room.bottom - height) / 2;
        self.place(RECT { left, top, right: left + width, bottom: top + height });
    }

    /// miniquad's own takes the first monitor, and comes back at the screen's size.
    pub fn switch_full_screen(&mut self) {
        if let Some((style, placement)) = self.windowed.take() {
            unsafe { SetWindowLongW(self.handle, GWL_STYLE, style) };
            self.place(self.monitor().rcWork);
            unsafe { SetWindowPlacement(self.handle, &placement) };
        } else {
            let mut placement =
                WINDOWPLACEMENT { length: size_of::<WINDOWPLACEMENT>() as u32, ..Default::default() };
            let style = unsafe { GetWindowLongW(self.handle, GWL_STYLE) };
            unsafe { GetWindowPlacement(self.handle, &mut placement) };
            unsafe {
                SetWindowLongW(self.handle, GWL_STYLE, style & !((WS_OVERLAPPEDWINDOW | WS_MAXIMIZE) as i32))
            };
            self.place(self.monitor().rcMonitor);
            self.windowed = Some((style, placement));
        }
    }

    /// Adds the inputs that miniquad does not report as events.
    pub fn poll(&mut self, is_typing: bool, inputs: &mut Vec<Input>) {
        if std::mem::replace(&mut self.has_input_method, is_typing) != is_typing {
            miniquad::window::set_ime_enabled(is_typing);
        }
        let dropped = DROPPED.lock().unwrap().take().map(|path| read_level_file(&path));
        inputs.extend(dropped.map(|bytes| bytes.map_or_else(Input::DropFailed, Input::Dropped)));
    }

    /// Returns whether an event came within `milliseconds`.
    pub fn await_event(&self, milliseconds: u32) -> bool {
        const FIRST_CAUSE: u32 = 0;
        unsafe {
            MsgWaitForMultipleObjectsEx(0, null_mut(), milliseconds, QS_ALLINPUT, MWMO_INPUTAVAILABLE)
                == FIRST_CAUSE
        }
    }

    fn monitor(&self) -> MONITORINFO {
        let mut info = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
        unsafe { GetMonitorInfoW(MonitorFromWindow(self.handle, MONITOR_DEFAULTTONEAREST), &mut info) };
        info
    }

    fn place(&self, RECT { left, top, right, bottom }: RECT) {
        let flags = SWP_FRAMECHANGED | SWP_NOACTIVATE | SWP_NOZORDER;
        unsafe { SetWindowPos(self.handle, null_mut(), left, top, right - left, bottom - top, flags) };
    }
}

/// `files` must come from `WM_DROPFILES`.
unsafe fn note_drop(files: HDROP) {
    // SAFETY: the buffer is as long as it is said to be, and the list is not used once it is freed.
    unsafe {
        let mut name = vec![0; DragQueryFileW(files, 0, null_mut(), 0) as usize + 1];
        let length = DragQueryFileW(files, 0, name.as_mut_ptr(), name.len() as u32);
        DragFinish(files);
        *DROPPED.lock().unwrap() = Some(OsString::from_wide(&name[..length as usize]).into());
    }
}

/// Without the capture, a release outside the window is never reported.
unsafe extern "system" fn on_message(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    // SAFETY: the message is passed on as it came.
    unsafe {
        match message {
            WM_LBUTTONDOWN => _ = SetCapture(window),
            WM_LBUTTONUP => _ = ReleaseCapture(),
            // miniquad must not see it: it tells nobody of a drop, and panics on a folder.
            WM_DROPFILES => {
                note_drop(wparam as HDROP);
                return 0;
            }
            _ => {}
        }
        DefSubclassProc(window, message, wparam, lparam)
    }
}
