# shellcheck shell=bash
# Builds and serves the site.

WASM=wasm32-unknown-unknown
WASM_FEATURES=(--enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext
  --enable-mutable-globals --enable-reference-types --enable-multivalue)
# Cargo then says where the build script has put the shaders and the languages.
AS_JSON=--message-format=json-render-diagnostics

build_web() {
  local is_quick=
  if [[ ${1:-} == --quick ]]; then
    is_quick=yes
    shift
  fi
  expect_no_arguments "$@"
  need_targets $WASM
  need python3=python3
  local site=$TARGET_DIR/site report=$TARGET_DIR/cargo-messages.json out
  rm -rf "$site"
  mkdir -p "$site/release" dist
  if [[ $is_quick ]]; then
    CARGO_PROFILE_DEV_DEBUG=false cargo_for $WASM build --bin gemfall $AS_JSON >"$report"
    cp "$TARGET_DIR/cross/$WASM/debug/gemfall.wasm" "$site/release/"
  else
    need wasm-opt=binaryen
    build_wasm >"$report"
    split_wasm "$TARGET_DIR/cross/$WASM/web/gemfall.wasm" "$site/release"
  fi
  out=$(build_script_folder <"$report")
  cp "$out"/{shaders,late-scenes}.json "$site/release/"
  python3 scripts/pack_languages.py "$out/languages" "$site/release" >"$TARGET_DIR/page-messages.json"
  lay_out_site "$site" "$TARGET_DIR/page-messages.json"
  rm -rf dist/web
  mv "$site" dist/web
  say "wrote dist/web"
}

# Reads what Cargo printed $AS_JSON.
build_script_folder() {
  python3 -c 'import json, sys
messages = [json.loads(line) for line in sys.stdin]
print(next(m["out_dir"] for m in messages if "out_dir" in m and "gemfall@" in m["package_id"]))'
}

# The relocations say which function uses which data.
build_wasm() { cargo_for $WASM rustc --profile web --bin gemfall $AS_JSON -- -C link-arg=--emit-relocs; }

# split_wasm FILE FOLDER: writes gemfall.wasm, and late.wasm with the code and data that a first board does not need.
split_wasm() {
  local work=$TARGET_DIR/split part inputs
  inputs=$(cat "$1" scripts/{late_code.py,linked_wasm.py,web.sh} | sha256 hex)
  if [[ ! -e $work/$inputs ]]; then
    rm -rf "$work"
    mkdir -p "$work"
    python3 -B scripts/late_code.py "$1" "$work"
    wasm-split "$work/program.wasm" "${WASM_FEATURES[@]}" --split-funcs "@$work/late-functions.txt" \
      --import-namespace early -o1 "$work/gemfall.wasm" -o2 "$work/late.wasm"
    cat "$work/late-data.bin" >>"$work/late.wasm"
    for part in "$work"/{gemfall,late}.wasm; do
      # -Oz and inlining large functions make the file smaller, but its gzipped form larger.
      # The lowest memory is the far end of the stack.
      wasm-opt "$part" "${WASM_FEATURES[@]}" -Os --one-caller-inline-max-function-size=50 --low-memory-unused \
        --strip-debug --strip-producers --strip-target-features -o "$part"
    done
    touch "$work/$inputs"
  fi
  cp "$work"/{gemfall,late}.wasm "$2/"
}

# Drops indentation and the lines that hold only a comment, which are a quarter of a script's gzipped size.
strip_script() { sed -E 's/^[[:space:]]+//; /^(\/\/|\/\*\*|\* |\*\/|\*?$)/d'; }

# sha256 hex|base64: the digest of standard input.
sha256() {
  python3 -c 'import base64, hashlib, sys
digest = hashlib.sha256(sys.stdin.buffer.read()).digest()
print(digest.hex() if sys.argv[1] == "hex" else base64.b64encode(digest).decode())' "$1"
}

# list_packs FOLDER: each as its name, "|" and its digest.
list_packs() {
  local file name packs=()
  for file in "$1"/pack-*.bin; do
    name=${file##*/pack-}
    packs+=("${name%.bin}|sha256-$(sha256 base64 <"$file")")
  done
  echo "${packs[*]}"
}

# lay_out_site FOLDER MESSAGES: adds the page, with that file of its messages, to the wasm and packs in FOLDER/release.
lay_out_site() {
  local site=$1 messages=$2 packs miniquad quad_snd file
  packs=$(list_packs "$site/release")
  miniquad=$(crates $WASM --folder miniquad)
  quad_snd=$(crates $WASM --folder quad-snd)
  cat "$miniquad/js/gl.js" <(echo) "$quad_snd/js/audio.js" | strip_script >"$site/release/miniquad.js"
  for file in assets/web/script/*.js; do
    strip_script <"$file" | sed "s#@PACKS@#$packs#" >"$site/release/${file##*/}"
  done
  cp assets/web/fredoka.woff2 "$site/release/"
  cp assets/web/{manifest.webmanifest,icon-*.png} assets/icon/icon.svg "$site/"
  crates $WASM --notices >"$site/licences.txt"

  local release files="./ manifest.webmanifest icon.svg icon-192.png" preloads=
  release=$(cat "$site"/release/* "$messages" assets/web/*.* assets/icon/icon.svg | sha256 hex | cut -c 1-12)
  mv "$site/release" "$site/$release"
  for file in "$site/$release"/*; do
    [[ $file != */pack-*.bin ]] || continue
    files+=" ${file#"$site/"}|sha256-$(sha256 base64 <"$file")"
    file=${file#"$site/"}
    # Otherwise each level of imports would cost a round trip.
    [[ -e assets/web/script/${file#*/} ]] && preloads+="<link rel=\"modulepreload\" href=\"$file\">"
  done
  for file in index.html service-worker.js; do
    sed -e "s#@RELEASE@#$release#; s#@FILES@#$files#; s#@PACKS@#$packs#; s#@PRELOADS@#$preloads#" \
      -e "/@MESSAGES@/r $messages" -e /@MESSAGES@/d "assets/web/$file" | strip_script >"$site/$file"
  done
}

serve_web() {
  local port=${1:-8000}
  [[ $# -le 1 && $port =~ ^[0-9]+$ ]] || fail "serve takes one port number"
  build_web
  say "serving http://127.0.0.1:$port/ until Ctrl-C"
  exec python3 -m http.server --bind 127.0.0.1 --directory dist/web "$port"
}
