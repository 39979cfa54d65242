//! Reads key presses as text. miniquad drops dead keys and Compose, with which most layouts write their accents.

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::os::unix::ffi::OsStringExt;

use super::xlib::{Event, Xlib, loaded};
use crate::app::io::Keystroke;

/// Control, Alt and Super. AltGr is none of them.
const SHORTCUT_MODIFIERS: c_int = 1 << 2 | 1 << 3 | 1 << 6;
/// Of `xkb_compose_status`.
const NO_SEQUENCE: c_int = 0;
const COMPOSED: c_int = 2;
/// The keysyms of each, on the main block and on the keypad.
const EDITING_KEYS: [(Keystroke, [u32; 2]); 6] = [
    (Keystroke::Backspace, [0xff08, 0xff08]),
    (Keystroke::Delete, [0xffff, 0xff9f]),
    (Keystroke::Left, [0xff51, 0xff96]),
    (Keystroke::Right, [0xff53, 0xff98]),
    (Keystroke::Home, [0xff50, 0xff95]),
    (Keystroke::End, [0xff57, 0xff9c]),
];

type Object = *mut c_void;

/// xkbcommon's state of a sequence. It lasts as long as the game.
pub struct Composer {
    state: Object,
    /// Returns 0 for a key that it ignores, such as Shift.
    feed: extern "C" fn(Object, u32) -> c_int,
    status: extern "C" fn(Object) -> c_int,
    composed: extern "C" fn(Object) -> u32,
    code_point: extern "C" fn(u32) -> u32,
}

impl Composer {
    /// With the sequences of the player's language, or else the common ones.
    pub fn for_locale() -> Option<Self> {
        const XKB: &CStr = c"libxkbcommon.so.0";
        type ReadTable = extern "C" fn(Object, *const c_char, c_int) -> Object;
        let settings = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().filter_map(std::env::var_os);
        let locales = settings.filter_map(|name| CString::new(name.into_vec()).ok());
        let mut locales = locales.filter(|name| !name.is_empty()).chain([c"C".into()]);
        let made = |object: Object| (!object.is_null()).then_some(object);
        // SAFETY: each type is that of the function in its library's header, and no object is null.
        unsafe {
            let context = made(loaded::<extern "C" fn(c_int) -> Object>(XKB, c"xkb_context_new")?(0))?;
            let read_table = loaded::<ReadTable>(XKB, c"xkb_compose_table_new_from_locale")?;
            let table = locales.find_map(|locale| made(read_table(context, locale.as_ptr(), 0)))?;
            let new_state = loaded::<extern "C" fn(Object, c_int) -> Object>(XKB, c"xkb_compose_state_new")?;
            Some(Self {
                state: made(new_state(table, 0))?,
                feed: loaded(XKB, c"xkb_compose_state_feed")?,
                status: loaded(XKB, c"xkb_compose_state_get_status")?,
                composed: loaded(XKB, c"xkb_compose_state_get_one_sym")?,
                code_point: loaded(XKB, c"xkb_keysym_to_utf32")?,
            })
        }
    }

    pub fn read(&self, press: &Event, xlib: &Xlib) -> Option<Keystroke> {
        let pressed = xlib.keysym(*press);
        if (self.feed)(self.state, pressed) == 0 {
            return None;
        }
        let keysym = match (self.status)(self.state) {
            NO_SEQUENCE => pressed,
            COMPOSED => (self.composed)(self.state),
            _ => return None,
        };
        let editing = EDITING_KEYS.into_iter().find(|(_, keysyms)| keysyms.contains(&keysym));
        let letter = char::from_u32((self.code_point)(keysym))
            .filter(|letter| !letter.is_control() && press.modifiers() & SHORTCUT_MODIFIERS == 0);
        editing.map(|(keystroke, _)| keystroke).or(letter.map(Keystroke::Letter))
    }
}
