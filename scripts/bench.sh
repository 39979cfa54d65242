# shellcheck shell=bash
# The benchmark, in parts that can be run alone.

BENCH_PARTS=(game rules start cascade fill making review puzzles workshop saving sound apk)
RELEASE_COMMIT=d1109bc
RELEASE_FOLDER=$TARGET_DIR/release-1.0.0

run_bench() {
  local part
  (($#)) || set -- "${BENCH_PARTS[@]}"
  for part in "$@"; do
    [[ " ${BENCH_PARTS[*]} " == *" $part "* ]] || fail "there is no part \"$part\"; the parts are ${BENCH_PARTS[*]}"
  done
  need_desktop_build
  need node=nodejs
  for part in "$@"; do "bench_$part"; done
}

need_fast_tool() {
  cargo build --locked --release --bin gemfall-tool
  export GEMFALL_TOOL=$TARGET_DIR/release/gemfall-tool
}

need_fast_tool_and_site() {
  need_browser
  need_fast_tool
  [[ ${IS_SITE_BUILT:-} ]] || build_web
  IS_SITE_BUILT=yes
}

# The desktop's figures come from tests that are run by name.
need_fast_tests() { cargo test --locked --release --lib --no-run; }

bench_game() {
  need_fast_tool_and_site
  need_fast_tests
  node tests/bench/bench.js
}

# Release 1.0.0 is built from the repository's history, unless GEMFALL_RELEASE_SITE and GEMFALL_RELEASE_TOOL name it.
in_release() {
  if [[ ! -f $RELEASE_FOLDER/build.sh ]]; then
    mkdir -p "$RELEASE_FOLDER"
    git archive "$RELEASE_COMMIT" | tar -x -C "$RELEASE_FOLDER"
  fi
  (cd "$RELEASE_FOLDER" && env -u CARGO_TARGET_DIR "$@")
}

need_release_site() {
  [[ ${GEMFALL_RELEASE_SITE:-} || -d $RELEASE_FOLDER/dist/web ]] || in_release ./build.sh web
  export GEMFALL_RELEASE_SITE=${GEMFALL_RELEASE_SITE:-$RELEASE_FOLDER/dist/web}
}

need_release_tool() {
  [[ ${GEMFALL_RELEASE_TOOL:-} ]] || in_release cargo build --locked --release --bin gemfall-tool
  export GEMFALL_RELEASE_TOOL=${GEMFALL_RELEASE_TOOL:-$RELEASE_FOLDER/target/release/gemfall-tool}
}

bench_rules() {
  need_fast_tool
  need_release_tool
  node tests/bench/rules.js
}

bench_cascade() {
  need_fast_tool_and_site
  need_release_site
  node tests/bench/cascade.js
}

bench_start() {
  need_fast_tool_and_site
  need_release_site
  node tests/bench/start.js
}

bench_fill() {
  need_fast_tool_and_site
  need_release_site
  node tests/bench/fill.js
}

bench_making() {
  need_fast_tool_and_site
  node tests/bench/making.js
}

bench_review() {
  need_fast_tool_and_site
  node tests/bench/review.js
}

bench_puzzles() {
  need_fast_tool_and_site
  node tests/bench/puzzles.js
}

bench_workshop() {
  need_fast_tool_and_site
  node tests/bench/workshop.js
}

bench_saving() {
  need_fast_tool_and_site
  need_fast_tests
  node tests/bench/saving.js
}

bench_apk() { node tests/bench/apk.js; }

bench_sound() {
  [[ $OSTYPE == linux* ]] || { say "the sound is measured only on Linux" && return; }
  need_sound_server
  need_fast_tests
  node tests/bench/sound.js
}
