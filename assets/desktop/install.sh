#!/bin/sh
# Puts Gemfall in this user's application menu. The game also runs from where it was unpacked, without this.
set -eu
cd "$(dirname "$0")"
programs=$HOME/.local/bin
data=${XDG_DATA_HOME:-$HOME/.local/share}

mkdir -p "$programs" "$data/applications" "$data/icons/hicolor/scalable/apps"
install -m 755 gemfall gemfall-tool "$programs"
install -m 644 gemfall.svg "$data/icons/hicolor/scalable/apps"
# The menu's PATH may lack the folder.
{
  grep -v '^Exec=' gemfall.desktop
  printf 'Exec="%s"\n' "$programs/gemfall"
} >"$data/applications/gemfall.desktop"
echo "Installed gemfall and gemfall-tool in $programs, and a menu entry in $data/applications."
