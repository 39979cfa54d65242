//! What miniquad leaves undone on X11: waiting for an event without taking it, drops, and dead keys.
//!
//! miniquad takes every event off the queue before a frame. So those that are needed here are overheard earlier, as
//! Xlib decodes them.

mod drops;
mod typing;
mod xlib;

use std::cell::LazyCell;
use std::ffi::{c_int, c_void};
use std::sync::{Mutex, OnceLock};

use crate::app::io::Input;
use drops::DropTarget;
use typing::Composer;
use xlib::{CLIENT_MESSAGE, Decoder, Display, Event, GENERIC_EVENT, Id, KEY_PRESS, SELECTION_NOTIFY, Xlib};

/// Xlib's own decoder, and the types of message that miniquad must not answer.
static TAP: OnceLock<(Decoder, [Id; 2])> = OnceLock::new();
static OVERHEARD: Mutex<Vec<Event>> = Mutex::new(Vec::new());

/// It runs inside Xlib, and so may call nothing more of it.
extern "C" fn overhear(display: Display, event: &mut Event, wire: *mut c_void) -> c_int {
    let Some((decode, withheld)) = TAP.get() else { return 0 };
    let is_decoded = decode(display, event, wire) != 0;
    OVERHEARD.lock().unwrap().extend(is_decoded.then_some(*event));
    (is_decoded && !(event.kind == CLIENT_MESSAGE && withheld.contains(&event.subject))).into()
}

pub struct Connection {
    xlib: Xlib,
    drops: DropTarget,
    /// Made when it is first needed, since its table takes milliseconds to read.
    composer: LazyCell<Option<Composer>>,
}

impl Connection {
    /// That of the window being drawn, if it is drawn through GLX.
    pub fn current() -> Option<Self> {
        let xlib = Xlib::current()?;
        let drops = DropTarget::new(&xlib);
        // All the core events have the same decoder.
        let [decode, ..] = [KEY_PRESS, SELECTION_NOTIFY, CLIENT_MESSAGE]
            .map(|kind| (xlib.set_decoder)(xlib.display, kind, overhear));
        TAP.get_or_init(|| (decode, drops.messages()));
        Some(Self { xlib, drops, composer: LazyCell::new(Composer::for_locale) })
    }

    /// Adds what has been dropped, and puts its own reading of the keys in the place of miniquad's.
    pub fn poll(&mut self, is_typing: bool, inputs: &mut Vec<Input>) {
        let events = std::mem::take(&mut *OVERHEARD.lock().unwrap());
        inputs.extend(events.iter().filter_map(|event| self.drops.answer(event, &self.xlib)));
        if is_typing && let Some(composer) = &*self.composer {
            let presses = events.iter().filter(|event| event.kind == KEY_PRESS);
            let keystrokes = presses.filter_map(|press| composer.read(press, &self.xlib));
            inputs.retain(|input| !matches!(input, Input::Keystroke(_)));
            // Before any Enter that ends them.
            inputs.splice(..0, keystrokes.map(Input::Keystroke));
        }
    }

    /// Returns whether an event came within `milliseconds`. It may return early without one. miniquad's own blocking
    /// loop can hold back a click on the close button.
    pub fn await_event(&self, milliseconds: u32) -> bool {
        if self.has_event() {
            return true;
        }
        let mut socket = libc::pollfd { fd: self.xlib.socket, events: libc::POLLIN, revents: 0 };
        // SAFETY: there is one entry, as it is told.
        unsafe { libc::poll(&mut socket, 1, milliseconds as c_int) };
        self.has_event()
    }

    fn has_event(&self) -> bool {
        let Xlib { display, take_event, pending, .. } = self.xlib;
        // These are the raw motions that miniquad asks for, which come wherever on the screen the mouse moves.
        while take_event(display, GENERIC_EVENT, &mut Event::default()) != 0 {}
        pending(display) > 0 || !OVERHEARD.lock().unwrap().is_empty()
    }
}
