#!/usr/bin/env bash
# Builds, runs, checks and packs Gemfall. Each command first sets up what it needs, and says what it installs.
set -euo pipefail

usage() {
  cat <<'END'
Usage: ./build.sh COMMAND

  run [ARGUMENT...]  start the desktop game; `run --help` lists its arguments
  web [--quick]      write the site to dist/web; --quick skips the optimisers
  serve [PORT]       build the site and serve it on 127.0.0.1 (port 8000)
  android            write the signed dist/gemfall.apk
  dist [windows]     pack the game and the tool into dist/, for this system or for Windows
  test [PART...]     run these parts, or all of: lint rust web desktop
                     Only by name, since they are large or slow: cross campaign shaders browsers sound android windows
  bench [PART...]    measure the figures of docs/performance.md: these parts, or all of:
                     game rules start cascade fill making review puzzles workshop saving sound apk
  fuzz [READER...]   fuzz these readers, or all of: level code replay export save paste; FUZZ_SECONDS each (180)
  campaign           rate the levels again, and rewrite their tables in docs/
  fonts              cut the glyphs from their typefaces again, after a change to a translation or an icon
  languages          bring the translations' files up to date with the English
END
}

CALLED_FROM=$PWD
cd "$(dirname "${BASH_SOURCE[0]}")"
source scripts/setup.sh
source scripts/web.sh
source scripts/desktop.sh
source scripts/windows.sh
source scripts/android.sh
source scripts/test.sh
source scripts/bench.sh
source scripts/languages.sh
source scripts/fuzz.sh

command=${1:-}
shift || true
case $command in
  run) run_desktop "$CALLED_FROM" "$@" ;;
  web) build_web "$@" ;;
  serve) serve_web "$@" ;;
  android) build_android "$@" ;;
  dist) pack "$@" ;;
  test) run_tests "$@" ;;
  bench) run_bench "$@" ;;
  fuzz) run_fuzzer "$@" ;;
  campaign) expect_no_arguments "$@" && measure_campaign write ;;
  fonts) expect_no_arguments "$@" && bake_fonts ;;
  languages) expect_no_arguments "$@" && update_languages ;;
  help | -h | --help) usage ;;
  *)
    [[ -z $command ]] || say "there is no command \"$command\""
    usage >&2
    exit 2
    ;;
esac
