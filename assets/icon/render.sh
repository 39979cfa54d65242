#!/usr/bin/env bash
# Renders icon.svg in the forms that each platform needs. The results are committed, so only a change to the
# icon needs this. Debian packages: librsvg2-bin pngquant optipng imagemagick.
set -euo pipefail
cd "$(dirname "$0")"

# render PIXELS FILE [SED_SCRIPT]: the script edits the drawing first.
render() {
  mkdir -p "$(dirname "$2")"
  sed -e "${3:-}" icon.svg | rsvg-convert --width "$1" | pngquant --nofs --strip 32 >"$2"
  optipng -quiet -o5 "$2"
}

# margin UNITS: an edit that widens the view on every side and fills it, for launchers that cut their own shape.
margin() {
  local side=$((512 + 2 * $1))
  echo "s/viewBox=\"0 0 512 512\"/viewBox=\"-$1 -$1 $side $side\"/"
  echo "s/<rect width=\"512\" height=\"512\" rx=\"112\"/<rect x=\"-$1\" y=\"-$1\" width=\"$side\" height=\"$side\"/"
}

for pixels in 192 512; do
  render $pixels ../web/icon-$pixels.png "$(margin 40)"
done

android=../android/res/mipmap-xxxhdpi
render 192 $android/icon.png
render 432 $android/icon_foreground.png "$(margin 150); /id=\"plate\"/,/<\/g>/{/<rect/d}"

# miniquad takes a window icon as the bare RGBA pixels of three sizes.
for pixels in 16 32 64; do
  rsvg-convert --width $pixels icon.svg | convert - -depth 8 rgba:-
done >../desktop/window-icon.rgba

# Windows picks the nearest of these sizes. The largest is kept as a PNG.
rsvg-convert --width 256 icon.svg | convert - -define icon:auto-resize=256,48,32,24,16 ../desktop/gemfall.ico
