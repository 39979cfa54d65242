"""drag_source.py TYPE TEXT: a GTK window from which TEXT can be dragged, as from a file manager or a browser."""

import sys
from typing import Any

import gi  # type: ignore[import-not-found]

gi.require_versions({"Gdk": "3.0", "Gtk": "3.0"})
from gi.repository import Gdk, Gtk  # type: ignore[import-not-found]  # noqa: E402


def give(_window: Any, _drag: Any, selection: Any, *_rest: Any) -> None:
    selection.set(selection.get_target(), 8, sys.argv[2].encode())


def begin(_window: Any, drag: Any) -> None:
    print("began", flush=True)
    drag.connect("action-changed", lambda _, action: action and print("accepted", flush=True))


window = Gtk.Window(title="Source")
window.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [Gtk.TargetEntry.new(sys.argv[1], 0, 0)], Gdk.DragAction.COPY)
window.connect("drag-data-get", give)
window.connect("drag-begin", begin)
window.connect("drag-end", lambda *_: print("ended", flush=True))
window.connect("map-event", lambda *_: print("shown", flush=True))
window.move(1100, 700)
window.show()
Gtk.main()
