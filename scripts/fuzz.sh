# shellcheck shell=bash
# Fuzzes the readers of outside text with libFuzzer.

FUZZ_READERS=(level code replay export save paste)
# The coverage counters that libFuzzer steers by. They need no nightly Rust, unlike a sanitizer.
FUZZ_FLAGS=(--cfg fuzzing -C passes=sancov-module -C llvm-args=-sanitizer-coverage-level=3
  -C llvm-args=-sanitizer-coverage-inline-8bit-counters -C llvm-args=-sanitizer-coverage-pc-table
  -C llvm-args=-sanitizer-coverage-trace-compares -C lto=off)

run_fuzzer() {
  local reader host folder=$TARGET_DIR/fuzz seconds=${FUZZ_SECONDS:-180}
  (($#)) || set -- "${FUZZ_READERS[@]}"
  for reader in "$@"; do
    [[ " ${FUZZ_READERS[*]} " == *" $reader "* ]] || fail "there is no reader \"$reader\"; the readers are ${FUZZ_READERS[*]}"
  done
  need_desktop_build
  need c++=g++
  # Naming the target keeps the flags away from build scripts. The dev profile makes an overflow a panic.
  host=$(rustc --print host-tuple)
  RUSTFLAGS=${FUZZ_FLAGS[*]} CARGO_TARGET_DIR=$folder cargo build --locked --target "$host" --example fuzz
  for reader in "$@"; do
    say "fuzzing for $seconds s: $reader"
    mkdir -p "$folder/corpus/$reader"
    FUZZ_READER=$reader FUZZ_CORPUS=$folder/corpus/$reader "$folder/$host/debug/examples/fuzz" "$folder/corpus/$reader" \
      -max_total_time="$seconds" -timeout=10 -max_len=8192 -entropic_scale_per_exec_time=1 -print_funcs=0 \
      -print_final_stats=1 -artifact_prefix="$folder/$reader-" ||
      fail "to see it again: FUZZ_READER=$reader $folder/$host/debug/examples/fuzz FILE"
  done
}
