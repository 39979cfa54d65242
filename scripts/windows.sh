# shellcheck shell=bash
# Packs the Windows game, from Linux or any other system that has MinGW-w64.

WINDOWS=x86_64-pc-windows-gnu
MINGW=x86_64-w64-mingw32

# Prints the pack's name, without its .zip.
windows_pack() { echo "gemfall-$(game_version)-$WINDOWS"; }

# cargo_for_windows COMMAND ARGUMENT...: conda-forge lacks this target, but has the source to build it from.
cargo_for_windows() {
  need_rust
  if has_target rustc $WINDOWS || add_with_rustup $WINDOWS; then
    cargo_for $WINDOWS "$@"
  elif [[ -d $CACHE/rust/lib/rustlib/src ]] || add_from_conda rust-src; then
    RUSTC_BOOTSTRAP=1 cargo_for $WINDOWS "$1" -Zbuild-std=std,panic_unwind "${@:2}"
  else
    fail "Rust cannot build for Windows. Run: rustup target add $WINDOWS (or install micromamba, and run this again)"
  fi
}

# pack_windows FOLDER
pack_windows() {
  need $MINGW-gcc=gcc-mingw-w64-x86-64-win32 zip=zip
  local work=$TARGET_DIR/windows pack
  pack=$(windows_pack)
  rm -rf "${work:?}/$pack" "$work/$pack.zip"
  mkdir -p "$work/$pack" "$1"
  # Cargo links again only when an argument changes, so the resources are named after their content.
  local resources
  resources=$work/resources-$(cat assets/desktop/gemfall.{rc,ico} Cargo.toml | sha256 hex | cut -c 1-12).o
  sed "s/@VERSION@/$(game_version)/; s/@NUMBERS@/$(game_version | tr . ,)/" assets/desktop/gemfall.rc |
    $MINGW-windres --input-format rc --include-dir assets/desktop --output "$resources"
  cargo_for_windows rustc --release --bin gemfall -- "-Clink-arg=$resources"
  cargo_for_windows build --release --bin gemfall-tool
  cp "$TARGET_DIR/cross/$WINDOWS"/release/{gemfall,gemfall-tool}.exe "$work/$pack/"
  cp LICENSE "$work/$pack/LICENSE.txt"
  crates $WINDOWS --notices >"$work/$pack/licences.txt"
  (cd "$work" && zip -qrX "$pack.zip" "$pack")
  mv "$work/$pack.zip" "$1/"
  say "wrote $1/$pack.zip"
}
