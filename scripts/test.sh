# shellcheck shell=bash
# Every check, in parts that can be run alone.

TEST_PARTS=(lint rust web desktop)
# These install large packages or take minutes, and so run only when they are named.
NAMED_PARTS=(cross campaign shaders browsers sound android windows)
MADE_UP_SITE=https://gemfall.example/play/
OTHER_DESKTOPS=(x86_64-pc-windows-msvc aarch64-apple-darwin)

run_tests() {
  local part began report=() known="${TEST_PARTS[*]} ${NAMED_PARTS[*]}"
  (($#)) || set -- "${TEST_PARTS[@]}"
  for part in "$@"; do
    [[ " $known " == *" $part "* ]] || fail "there is no part \"$part\"; the parts are $known"
  done
  (($# == 1)) || build_ahead " $* "
  for part in "$@"; do
    say "checking: $part"
    began=$SECONDS SKIPPED=
    "test_$part"
    report+=("$part: ${SKIPPED:-passed} ($((SECONDS - began)) s)")
  done
  for part in "${report[@]}"; do say "$part"; done
}

# build_ahead " PART... ": an optimised build keeps only one core busy, so those that the parts will ask for are made
# beside the first parts. A part that gets there sooner waits on Cargo's lock, and reports any error itself.
build_ahead() {
  local build builds=()
  need_desktop_build
  if [[ $1 =~ \ (web|desktop)\  ]]; then
    need_targets $WASM
    builds+=(build_wasm)
  fi
  [[ ! $1 =~ \ (desktop|campaign)\  ]] || builds+=(build_programs)
  if [[ $1 == *" android "* && ${ANDROID_HOME:-} ]]; then
    find_android_sdk
    need_targets $ARM64
    builds+=(build_android_libraries)
  fi
  if [[ $1 == *" windows "* && $OSTYPE == linux* ]]; then
    need_windows_build
    builds+=(pack_windows_for_tests)
  fi
  (for build in ${builds[@]+"${builds[@]}"}; do $build; done) &>/dev/null &
  BUILDING_AHEAD=$!
  trap 'kill $BUILDING_AHEAD 2>/dev/null || true' EXIT
}

need_rust_linters() {
  need_rust
  cargo fmt --version &>/dev/null && cargo clippy --version &>/dev/null && return
  has rustup || fail "please install rustfmt and clippy"
  say "installing rustfmt and clippy with rustup"
  with_time_limit rustup component add rustfmt clippy
}

need_browser() {
  need_node_packages
  need zbarimg=zbar-tools
  [[ ${CHROMIUM:-} ]] || has google-chrome || has chromium-browser || need chromium=chromium
}

# The tests ask the tool what a game should look like, and the site where its cells are.
need_tool_and_site() {
  need_browser
  need_desktop_build
  # As `cargo test` builds it, or the library would be compiled once more with other features.
  cargo test --locked --no-run --test tool
  export GEMFALL_TOOL=$TARGET_DIR/debug/gemfall-tool
  [[ ${IS_SITE_BUILT:-} ]] || build_web
  IS_SITE_BUILT=yes
}

# node_tests FILE...: one file at a time, since a software renderer keeps every core busy by itself.
node_tests() { node --test --test-concurrency=1 --test-reporter=spec "$@"; }

# Fails, and marks the part as skipped, on other systems.
is_linux() {
  [[ $OSTYPE == linux* ]] || SKIPPED="skipped, since the tests need Linux"
  [[ -z $SKIPPED ]]
}

need_display() {
  need_desktop_libraries
  need Xvfb=xvfb xdotool=xdotool xprop=x11-utils libGLX_mesa.so.0=libglx-mesa0
}

need_sound_server() { need pulseaudio=pulseaudio parec=pulseaudio-utils libasound_module_pcm_pulse.so=libasound2-plugins; }

test_lint() {
  need_rust_linters
  need_desktop_build
  need shellcheck=shellcheck
  need_node_packages
  need_python_linters
  cargo fmt --check
  cargo clippy --locked --all-targets -- -D warnings
  shellcheck --external-sources --check-sourced build.sh .ci/run scripts/film.sh assets/*/*.sh
  npx eslint --max-warnings 0
  npx tsc --project assets/web
  npx tsc --project assets/web/script
  "$CACHE/python/bin/ruff" check --no-cache --config scripts/pyproject.toml scripts assets tests
  "$CACHE/python/bin/mypy" --cache-dir "$TARGET_DIR/mypy" --config-file scripts/pyproject.toml \
    scripts/*.py assets/*/*.py tests/*/*.py
}

test_rust() {
  need_desktop_build
  cargo test --locked
}

test_cross() {
  need_rust_linters
  need_targets $WASM
  cargo_for $WASM clippy --lib --bin gemfall -- -D warnings
  local target
  try_targets $ARM64 "${OTHER_DESKTOPS[@]}" || true
  for target in $ARM64 "${OTHER_DESKTOPS[@]}"; do
    if ! can_build_for "$target"; then
      SKIPPED="${SKIPPED:-passed, but Rust lacks these targets:} $target"
    elif [[ $target == "$ARM64" ]]; then
      cargo_for "$target" clippy --lib -- -D warnings
    else
      cargo_for "$target" clippy -- -D warnings
    fi
  done
}

test_web() {
  need_tool_and_site
  node_tests tests/browser/*.test.js
}

test_desktop() {
  is_linux || return 0
  need_tool_and_site
  need_display
  need setxkbmap=x11-xkb-utils xclip=xclip
  /usr/bin/python3 -c 'import gi; gi.require_version("Gtk", "3.0")' 2>/dev/null || need PyGObject=python3-gi Gtk-3.0=gir1.2-gtk-3.0
  pack_desktop
  cargo install --locked --quiet --path . --root "$TARGET_DIR/installed" --target-dir "$TARGET_DIR" --force
  GEMFALL_PACK=$(desktop_pack).tar.gz GEMFALL_INSTALLED=$TARGET_DIR/installed/bin node_tests tests/desktop/*.test.js
}

# measure_campaign check|write
measure_campaign() {
  need_desktop_build
  need python3=python3
  cargo build --locked --release --bin gemfall-tool
  python3 tests/campaign/measure.py "$1" --tool "$TARGET_DIR/release/gemfall-tool"
}

test_campaign() { measure_campaign check; }

# RUN_APK may name a program that runs an APK's library: see docs/platforms.md.
test_android() {
  if [[ -z ${ANDROID_HOME:-} ]]; then
    SKIPPED="skipped, since ANDROID_HOME is not set"
    return
  fi
  need_tool_and_site
  need unzip=unzip readelf=binutils
  build_android
  BUILD_TOOLS=$BUILD_TOOLS node_tests tests/android/*.test.js
  [[ ${RUN_APK:-} ]] || SKIPPED="passed, but the library was not run, since RUN_APK is not set"
}

test_shaders() {
  need_desktop_build
  need glslangValidator=glslang-tools
  # Cargo is content when a filter matches no test.
  cargo test --locked --lib glslang -- --ignored | tee >(cat >&2) | grep -F ' 1 passed' >/dev/null
}

test_browsers() {
  is_linux || return 0
  need_tool_and_site
  need_display
  need firefox-esr=firefox-esr WebKitWebDriver=webkit2gtk-driver libEGL.so.1=libegl1 libGLESv2.so.2=libgles2
  node_tests tests/machines/browsers.test.js
}

test_sound() {
  is_linux || return 0
  need_tool_and_site
  need_display
  need_sound_server
  pack_desktop
  GEMFALL_PACK=$(desktop_pack).tar.gz node_tests tests/machines/sound.test.js
}

# It shares links to a made-up site and is hardly optimised, and so is kept out of dist.
pack_windows_for_tests() {
  CARGO_PROFILE_RELEASE_OPT_LEVEL=1 GEMFALL_PUBLIC_URL=$MADE_UP_SITE pack_windows "$TARGET_DIR/tmp"
}

test_windows() {
  is_linux || return 0
  need_tool_and_site
  need_display
  need_sound_server
  need wine=wine wineserver=wine64 unzip=unzip xclip=xclip
  # Packing writes more than Cargo's lock guards.
  [[ -z ${BUILDING_AHEAD:-} ]] || wait "$BUILDING_AHEAD" || true
  pack_windows_for_tests
  GEMFALL_PUBLIC_URL=$MADE_UP_SITE GEMFALL_ZIP=$TARGET_DIR/tmp/$(windows_pack).zip node_tests tests/machines/windows.test.js
}
