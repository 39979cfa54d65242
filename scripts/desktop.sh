# shellcheck shell=bash
# Runs and packs the desktop game.

need_desktop_build() {
  need_rust
  [[ $OSTYPE != linux* ]] || need pkg-config=pkg-config alsa.pc=libasound2-dev
}

# miniquad loads these as it opens the window.
need_desktop_libraries() {
  [[ $OSTYPE != linux* ]] || need libX11.so.6=libx11-6 libXi.so.6=libxi6 libxkbcommon.so.0=libxkbcommon0 libGL.so.1=libgl1
}

# run_desktop FOLDER ARGUMENT...: the paths among the arguments are relative to FOLDER.
run_desktop() {
  need_desktop_build
  need_desktop_libraries
  cargo build --locked --release --bin gemfall
  cd "$1" || exit
  shift
  exec "$TARGET_DIR/release/gemfall" "$@"
}

# Prints the path of the pack, without its .tar.gz.
desktop_pack() { echo "dist/gemfall-$(game_version)-$(host_target)"; }

# pack [windows]
pack() {
  if [[ $* == windows ]]; then
    pack_windows dist
  else
    expect_no_arguments "$@"
    pack_desktop
  fi
}

build_programs() { cargo build --locked --release --bins; }

pack_desktop() {
  need_desktop_build
  build_programs
  local pack
  pack=$(desktop_pack)
  rm -rf "$pack"
  mkdir -p "$pack"
  cp "$TARGET_DIR"/release/{gemfall,gemfall-tool} LICENSE "$pack/"
  cp assets/icon/icon.svg "$pack/gemfall.svg"
  [[ $OSTYPE != linux* ]] || cp assets/desktop/{gemfall.desktop,install.sh} "$pack/"
  crates "$(host_target)" --notices >"$pack/licences.txt"
  tar -czf "$pack.tar.gz" -C dist "${pack#dist/}"
  rm -r "$pack"
  say "wrote $pack.tar.gz"
}
