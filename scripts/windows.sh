# shellcheck shell=bash
# Packs the Windows game, from Linux or any other system that has MinGW-w64.

WINDOWS=x86_64-pc-windows-gnu
MINGW=x86_64-w64-mingw32

# Prints the pack's name, without its .zip.
windows_pack() { echo "gemfall-$(game_version)-$WINDOWS"; }

need_windows_build() {
  need_rust
  need $MINGW-gcc=gcc-mingw-w64-x86-64-win32 zip=zip
  # conda-forge lacks this target, so only rustup can add it.
  can_build_for $WINDOWS && return
  say "installing Rust's $WINDOWS with rustup"
  with_time_limit rustup target add $WINDOWS || fail "Rust cannot build for Windows. Run: rustup target add $WINDOWS"
}

# pack_windows FOLDER
pack_windows() {
  need_windows_build
  local work=$TARGET_DIR/windows pack
  pack=$(windows_pack)
  rm -rf "${work:?}/$pack" "$work/$pack.zip"
  mkdir -p "$work/$pack" "$1"
  # Cargo links again only when an argument changes, so the resources are named after their content.
  local resources
  resources=$work/resources-$(cat assets/desktop/gemfall.{rc,ico} Cargo.toml | sha256 hex | cut -c 1-12).o
  sed "s/@VERSION@/$(game_version)/; s/@NUMBERS@/$(game_version | tr . ,)/" assets/desktop/gemfall.rc |
    $MINGW-windres --input-format rc --include-dir assets/desktop --output "$resources"
  cargo_for $WINDOWS rustc --release --bin gemfall -- "-Clink-arg=$resources"
  cargo_for $WINDOWS build --release --bin gemfall-tool
  cp "$TARGET_DIR/cross/$WINDOWS"/release/{gemfall,gemfall-tool}.exe "$work/$pack/"
  cp LICENSE "$work/$pack/LICENSE.txt"
  crates $WINDOWS --notices >"$work/$pack/licences.txt"
  (cd "$work" && zip -qrX "$pack.zip" "$pack")
  mv "$work/$pack.zip" "$1/"
  say "wrote $1/$pack.zip"
}
