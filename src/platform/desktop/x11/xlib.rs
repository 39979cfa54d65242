//! The few types and functions of Xlib that the game calls itself.

use std::ffi::{CStr, c_char, c_int, c_long, c_ulong, c_void};

pub type Display = *mut c_void;
/// Names a window or an atom. 0 is none.
pub type Id = c_ulong;
/// Makes an event of what the server sent. It returns 0 for one that is to be thrown away.
pub type Decoder = extern "C" fn(Display, &mut Event, *mut c_void) -> c_int;
type ErrorHandler = Option<extern "C" fn(Display, *mut c_void) -> c_int>;

pub const KEY_PRESS: c_int = 2;
pub const SELECTION_NOTIFY: c_int = 31;
pub const CLIENT_MESSAGE: c_int = 33;
pub const GENERIC_EVENT: c_int = 35;

/// `XEvent`, laid out as a client message.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Event {
    pub kind: c_int,
    serial: c_ulong,
    is_sent: c_int,
    display: usize,
    pub window: Id,
    /// A message's type, or the selection that has been converted.
    pub subject: Id,
    pub format: c_int,
    /// For a converted selection, the first is the property that holds it.
    pub data: [c_ulong; 17],
}

impl Event {
    pub fn message(window: Id, subject: Id, words: [c_ulong; 5]) -> Self {
        let mut event = Self { kind: CLIENT_MESSAGE, window, subject, format: 32, ..Self::default() };
        event.data[..words.len()].copy_from_slice(&words);
        event
    }

    /// The modifiers that were held for a key press.
    pub fn modifiers(&self) -> c_int {
        #[repr(C)]
        struct KeyPress([c_ulong; 8], [c_int; 4], c_int);
        // SAFETY: an event is larger than a key press, and as well aligned.
        unsafe { (*std::ptr::from_ref(self).cast::<KeyPress>()).2 }
    }
}

type GetProperty = extern "C" fn(
    Display,
    Id,
    Id,
    c_long,
    c_long,
    c_int,
    Id,
    &mut Id,
    &mut c_int,
    &mut c_ulong,
    &mut c_ulong,
    &mut *mut u8,
) -> c_int;

pub struct Xlib {
    pub display: Display,
    pub socket: c_int,
    pub pending: extern "C" fn(Display) -> c_int,
    pub take_event: extern "C" fn(Display, c_int, &mut Event) -> c_int,
    pub set_decoder: extern "C" fn(Display, c_int, Decoder) -> Decoder,
    pub convert_selection: extern "C" fn(Display, Id, Id, Id, Id, c_ulong) -> c_int,
    intern_atom: extern "C" fn(Display, *const c_char, c_int) -> Id,
    look_up_key: extern "C" fn(&mut Event, *mut u8, c_int, &mut c_ulong, *mut c_void) -> c_int,
    send_event: extern "C" fn(Display, Id, c_int, c_long, &mut Event) -> c_int,
    sync: extern "C" fn(Display, c_int) -> c_int,
    set_error_handler: extern "C" fn(ErrorHandler) -> ErrorHandler,
    get_property: GetProperty,
    free: extern "C" fn(*mut u8) -> c_int,
}

impl Xlib {
    /// On the connection of the window being drawn, if it is drawn through GLX.
    pub fn current() -> Option<Self> {
        const X11: &CStr = c"libX11.so.6";
        // SAFETY: each type is that of the function in its library's header.
        unsafe {
            let display = loaded::<extern "C" fn() -> Display>(c"libGL.so.1", c"glXGetCurrentDisplay")?();
            let socket_of = loaded::<extern "C" fn(Display) -> c_int>(X11, c"XConnectionNumber")?;
            Some(Self {
                display,
                socket: (!display.is_null()).then(|| socket_of(display))?,
                pending: loaded(X11, c"XPending")?,
                take_event: loaded(X11, c"XCheckTypedEvent")?,
                set_decoder: loaded(X11, c"XESetWireToEvent")?,
                convert_selection: loaded(X11, c"XConvertSelection")?,
                intern_atom: loaded(X11, c"XInternAtom")?,
                look_up_key: loaded(X11, c"XLookupString")?,
                send_event: loaded(X11, c"XSendEvent")?,
                sync: loaded(X11, c"XSync")?,
                set_error_handler: loaded(X11, c"XSetErrorHandler")?,
                get_property: loaded(X11, c"XGetWindowProperty")?,
                free: loaded(X11, c"XFree")?,
            })
        }
    }

    pub fn atom(&self, name: &CStr) -> Id {
        (self.intern_atom)(self.display, name.as_ptr(), 0)
    }

    pub fn keysym(&self, mut press: Event) -> u32 {
        let mut keysym = 0;
        (self.look_up_key)(&mut press, std::ptr::null_mut(), 0, &mut keysym, std::ptr::null_mut());
        keysym as u32
    }

    /// The window that it is for may have closed, an error on which Xlib would end the game.
    pub fn send(&self, mut message: Event) {
        extern "C" fn ignore(_: Display, _: *mut c_void) -> c_int {
            0
        }
        let usual = (self.set_error_handler)(Some(ignore));
        (self.send_event)(self.display, message.window, 0, 0, &mut message);
        (self.sync)(self.display, 0);
        (self.set_error_handler)(usual);
    }

    /// The first megabyte of a property, which is then deleted. It is empty unless the property holds bytes.
    pub fn take_property(&self, window: Id, property: Id) -> Vec<u8> {
        const MOST_WORDS: c_long = 1 << 18;
        let mut bits = 0;
        let mut count = 0;
        let mut items = std::ptr::null_mut();
        (self.get_property)(
            self.display,
            window,
            property,
            0,
            MOST_WORDS,
            1,
            0,
            &mut 0,
            &mut bits,
            &mut count,
            &mut 0,
            &mut items,
        );
        if items.is_null() {
            return Vec::new();
        }
        let length = if bits == 8 { count as usize } else { 0 };
        // SAFETY: Xlib gave that many bytes, and they are copied before they are freed.
        let bytes = unsafe { std::slice::from_raw_parts(items, length) }.to_vec();
        (self.free)(items);
        bytes
    }
}

/// A function of a library that miniquad has loaded. `Function` must be its pointer type.
pub unsafe fn loaded<Function>(library: &CStr, name: &CStr) -> Option<Function> {
    // SAFETY: the names end in a zero, and the library is never closed.
    unsafe {
        let library = libc::dlopen(library.as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD);
        let address = (!library.is_null()).then(|| libc::dlsym(library, name.as_ptr()))?;
        (!address.is_null()).then(|| std::mem::transmute_copy(&address))
    }
}
