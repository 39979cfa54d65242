# shellcheck shell=bash
# The benchmark, in parts that can be run alone.

BENCH_PARTS=(game start fill review puzzles workshop sound)
RELEASE_COMMIT=d1109bc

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

need_fast_tool_and_site() {
  need_browser
  cargo build --locked --release --bin gemfall-tool
  export GEMFALL_TOOL=$TARGET_DIR/release/gemfall-tool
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

# Release 1.0.0's site is built from the repository's history unless GEMFALL_RELEASE_SITE names it.
need_release_site() {
  local release=$TARGET_DIR/release-1.0.0
  if [[ -z ${GEMFALL_RELEASE_SITE:-} && ! -d $release/dist/web ]]; then
    mkdir -p "$release"
    git archive "$RELEASE_COMMIT" | tar -x -C "$release"
    (cd "$release" && env -u CARGO_TARGET_DIR ./build.sh web)
  fi
  export GEMFALL_RELEASE_SITE=${GEMFALL_RELEASE_SITE:-$release/dist/web}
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

bench_sound() {
  [[ $OSTYPE == linux* ]] || { say "the sound is measured only on Linux" && return; }
  need_sound_server
  need_fast_tests
  node tests/bench/sound.js
}
