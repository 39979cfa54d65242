#!/usr/bin/env bash
# Films docs/play.gif from the site in dist/web: a combo in a Daily, and the cascades that follow.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/setup.sh
need ffmpeg=ffmpeg gifsicle=gifsicle

steps=()
for move in d3d4 g4h4 a4b4 d2e2 d5d6 d4e4; do
  steps+=(settle "drag:$move")
done
steps+=(settle wait:3 click:e4 'film:10,0.04' click:e5 'film:90,0.04')
node tests/browser/capture.js --size 720x360 "?level=daily:2026-12-07&seed=4" "${steps[@]}" gif:docs/play.gif
