//! Waits for an X11 event without taking it. miniquad's own blocking loop can hold back a click on the close button.

use std::ffi::{CStr, c_int, c_long, c_void};

/// The type of the raw motion that miniquad asks for, which comes wherever on the screen the mouse moves.
const GENERIC_EVENT: c_int = 35;

type Display = *mut c_void;
type Event = [c_long; 24];

pub struct Connection {
    display: Display,
    socket: c_int,
    pending: extern "C" fn(Display) -> c_int,
    take_event: extern "C" fn(Display, c_int, &mut Event) -> c_int,
}

impl Connection {
    /// That of the window being drawn, if it is drawn through GLX.
    pub fn current() -> Option<Self> {
        // SAFETY: each type is that of the function in its library's header.
        unsafe {
            let display = loaded::<extern "C" fn() -> Display>(c"libGL.so.1", c"glXGetCurrentDisplay")?();
            let socket_of = loaded::<extern "C" fn(Display) -> c_int>(c"libX11.so.6", c"XConnectionNumber")?;
            Some(Self {
                display,
                socket: (!display.is_null()).then(|| socket_of(display))?,
                pending: loaded(c"libX11.so.6", c"XPending")?,
                take_event: loaded(c"libX11.so.6", c"XCheckTypedEvent")?,
            })
        }
    }

    /// Returns whether an event came within `milliseconds`. It may return early without one.
    pub fn await_event(&self, milliseconds: u32) -> bool {
        if self.has_event() {
            return true;
        }
        let mut socket = libc::pollfd { fd: self.socket, events: libc::POLLIN, revents: 0 };
        // SAFETY: there is one entry, as it is told.
        unsafe { libc::poll(&mut socket, 1, milliseconds as c_int) };
        self.has_event()
    }

    fn has_event(&self) -> bool {
        while (self.take_event)(self.display, GENERIC_EVENT, &mut Event::default()) != 0 {}
        (self.pending)(self.display) > 0
    }
}

/// A function of a library that miniquad has loaded. `Function` must be its pointer type.
unsafe fn loaded<Function>(library: &CStr, name: &CStr) -> Option<Function> {
    // SAFETY: the names end in a zero, and the library is never closed.
    unsafe {
        let library = libc::dlopen(library.as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD);
        let address = (!library.is_null()).then(|| libc::dlsym(library, name.as_ptr()))?;
        (!address.is_null()).then(|| std::mem::transmute_copy(&address))
    }
}
