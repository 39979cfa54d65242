//! Takes a dropped file, link or text, by the XDND protocol.
//!
//! miniquad takes only bare paths, where file managers offer a list of URIs, and never tells them that it is done.

use std::ffi::{OsStr, c_ulong};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode;

use super::xlib::{CLIENT_MESSAGE, Event, Id, SELECTION_NOTIFY, Xlib};
use crate::app::io::Input;
use crate::catalog::on_disk::read_level_file;

const ACCEPTED: c_ulong = 1;

pub struct DropTarget {
    position: Id,
    drop: Id,
    selection: Id,
    uri_list: Id,
    /// The drop whose content has been asked for.
    awaited: Option<Asked>,
}

#[derive(Clone, Copy)]
struct Asked {
    source: Id,
    time: c_ulong,
    format: Id,
}

impl DropTarget {
    pub fn new(xlib: &Xlib) -> Self {
        Self {
            position: xlib.atom(c"XdndPosition"),
            drop: xlib.atom(c"XdndDrop"),
            selection: xlib.atom(c"XdndSelection"),
            uri_list: xlib.atom(c"text/uri-list"),
            awaited: None,
        }
    }

    /// The types of message that it answers.
    pub fn messages(&self) -> [Id; 2] {
        [self.position, self.drop]
    }

    pub fn answer(&mut self, event: &Event, xlib: &Xlib) -> Option<Input> {
        let window = event.window;
        match (event.kind, event.data) {
            (CLIENT_MESSAGE, [source, ..]) if event.subject == self.position => {
                let status = [window, ACCEPTED, 0, 0, xlib.atom(c"XdndActionCopy")];
                xlib.send(Event::message(source, xlib.atom(c"XdndStatus"), status));
            }
            (CLIENT_MESSAGE, [source, _, time, ..]) if event.subject == self.drop => {
                self.ask(window, Asked { source, time, format: self.uri_list }, xlib);
            }
            (SELECTION_NOTIFY, [property, ..]) if event.subject == self.selection => {
                return self.receive(window, property, xlib);
            }
            _ => {}
        }
        None
    }

    fn ask(&mut self, window: Id, asked: Asked, xlib: &Xlib) {
        let property = xlib.atom(c"GEMFALL_DROP");
        (xlib.convert_selection)(xlib.display, self.selection, asked.format, property, window, asked.time);
        self.awaited = Some(asked);
    }

    /// `property` is 0 if the source does not have the format that was asked for.
    fn receive(&mut self, window: Id, property: Id, xlib: &Xlib) -> Option<Input> {
        let asked = self.awaited.take()?;
        if property == 0 && asked.format == self.uri_list {
            self.ask(window, Asked { format: xlib.atom(c"UTF8_STRING"), ..asked }, xlib);
            return None;
        }
        let text = if property == 0 { Vec::new() } else { xlib.take_property(window, property) };
        let finished = [window, ACCEPTED, xlib.atom(c"XdndActionCopy"), 0, 0];
        xlib.send(Event::message(asked.source, xlib.atom(c"XdndFinished"), finished));
        Some(match first_file(&text) {
            Some(path) => read_level_file(&path).map_or_else(Input::DropFailed, Input::Dropped),
            None => Input::Dropped(text),
        })
    }
}

/// The file that the first entry of a list of URIs or of paths names, if it names one.
fn first_file(list: &[u8]) -> Option<PathBuf> {
    let entry = list.split(|&byte| byte == b'\n').find(|line| !line.starts_with(b"#"))?.trim_ascii_end();
    let path_of = |bytes: &[u8]| Path::new(OsStr::from_bytes(bytes)).to_owned();
    let Some(host_and_path) = entry.strip_prefix(b"file://") else {
        return Some(path_of(entry)).filter(|path| path.is_absolute() && path.exists());
    };
    let path = &host_and_path[host_and_path.iter().position(|&byte| byte == b'/')?..];
    Some(path_of(&percent_decode(path).collect::<Vec<_>>()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drop_names_a_file_or_is_text() {
        for (dropped, file) in [
            ("file:///a%20b/%C3%A9.json\r\nfile:///second\r\n", Some("/a b/é.json")),
            ("# A comment\r\nfile://laptop/level.json", Some("/level.json")),
            ("/", Some("/")),
            ("https://example.org/?level=GW1", None),
            ("// A level\n{}", None),
            ("file://", None),
            ("", None),
        ] {
            assert_eq!(first_file(dropped.as_bytes()), file.map(PathBuf::from), "{dropped}");
        }
    }
}
