# shellcheck shell=bash
# Builds the APK with the SDK's own command-line tools: no Gradle, and nothing to download.

ANDROID_PACKAGE=app.gemfall
MIN_API=24
TARGET_API=36
ARM64=aarch64-linux-android
# Android's name for each ABI, Rust's, and the NDK's. The first is required.
ABIS=(
  "arm64-v8a $ARM64 aarch64-linux-android"
  "armeabi-v7a armv7-linux-androideabi armv7a-linux-androideabi"
  "x86_64 x86_64-linux-android x86_64-linux-android"
)

# newest FOLDER: the subfolder with the highest version.
newest() { find "$1/" -mindepth 1 -maxdepth 1 -name '[0-9]*' 2>/dev/null | sort -V | tail -n 1; }

# Sets BUILD_TOOLS, ANDROID_JAR and NDK_TOOLS.
find_android_sdk() {
  local sdk=${ANDROID_HOME:-} ndk lacking=
  BUILD_TOOLS=$(newest "$sdk/build-tools" || true)
  ANDROID_JAR=$sdk/platforms/android-$TARGET_API/android.jar
  ndk=${ANDROID_NDK_HOME:-$(newest "$sdk/ndk" || true)}
  NDK_TOOLS=$(echo "$ndk"/toolchains/llvm/prebuilt/*/bin)
  # zipalign learnt of 16 KB pages in version 35.
  [[ ${BUILD_TOOLS##*/} =~ ^(3[5-9]|[4-9][0-9]) ]] || lacking+=" 'build-tools;36.0.0'"
  [[ -f $ANDROID_JAR ]] || lacking+=" 'platforms;android-$TARGET_API'"
  [[ -d $NDK_TOOLS ]] || lacking+=" 'ndk;28.2.13676358'"
  [[ $sdk ]] || say "ANDROID_HOME is not set. Install Android's command-line tools (https://developer.android.com/tools), and set it to their SDK folder."
  [[ -z $lacking ]] || fail "the Android SDK lacks some parts. Run: sdkmanager$lacking"
}

build_android() {
  expect_no_arguments "$@"
  find_android_sdk
  need javac=default-jdk-headless zip=zip
  need_targets $ARM64
  local work=$TARGET_DIR/apk
  rm -rf "$work"
  mkdir -p "$work/content/assets" dist
  build_android_libraries "$work/content/lib"
  build_dex "$work/java" "$work/content"
  crates $ARM64 --notices >"$work/content/assets/licences.txt"

  local major minor patch
  IFS=. read -r major minor patch <<<"$(game_version)"
  "$BUILD_TOOLS/aapt2" compile --dir assets/android/res -o "$work/resources.zip"
  "$BUILD_TOOLS/aapt2" link -I "$ANDROID_JAR" --manifest assets/android/AndroidManifest.xml -A "$work/content/assets" \
    --min-sdk-version $MIN_API --target-sdk-version $TARGET_API \
    --version-name "$(game_version)" --version-code $((major * 10000 + minor * 100 + patch)) \
    -o "$work/unaligned.apk" "$work/resources.zip"
  # Libraries are stored as they are, so that the phone runs them from the APK and keeps no second copy.
  (cd "$work/content" && zip -qX ../unaligned.apk classes.dex && zip -qX -0 ../unaligned.apk lib/*/*.so)
  "$BUILD_TOOLS/zipalign" -f -P 16 4 "$work/unaligned.apk" "$work/unsigned.apk"
  sign_apk "$work/unsigned.apk" dist/gemfall.apk
  say "wrote dist/gemfall.apk"
}

# build_android_libraries [FOLDER]
build_android_libraries() {
  local row abi target ndk_name linker
  for row in "${ABIS[@]}"; do
    read -r abi target ndk_name <<<"$row"
    linker=$NDK_TOOLS/$ndk_name$MIN_API-clang
    if [[ ! -x $linker ]] || ! can_build_for "$target"; then
      [[ $target != "$ARM64" ]] || fail "the NDK has no $linker"
      say "leaving out $abi, which needs Rust's $target and the NDK's ${linker##*/}"
      continue
    fi
    cargo_for "$target" rustc --config "target.$target.linker='$linker'" --profile android --lib --crate-type cdylib \
      -- -Clink-arg=-Wl,-soname,libgemfall.so -Clink-arg=-Wl,-z,max-page-size=16384
    (($#)) || continue
    mkdir -p "$1/$abi"
    cp "$TARGET_DIR/cross/$target/android/libgemfall.so" "$1/$abi/"
  done
}

# build_dex SCRATCH_FOLDER OUTPUT_FOLDER
build_dex() {
  local miniquad file
  miniquad=$(crates $ARM64 --folder miniquad)
  mkdir -p "$1/classes"
  for file in MainActivity.java QuadNative.java; do
    sed "s/TARGET_PACKAGE_NAME/$ANDROID_PACKAGE/; s/LIBRARY_NAME/gemfall/" "$miniquad/java/$file" >"$1/$file"
  done
  javac --release 8 -Xlint:-options -cp "$ANDROID_JAR" -d "$1/classes" "$1"/*.java assets/android/*.java
  "$BUILD_TOOLS/d8" --release --min-api $MIN_API --lib "$ANDROID_JAR" --output "$2" \
    "$1"/classes/quad_native/*.class "$1/classes/${ANDROID_PACKAGE//.//}"/*.class
}

# sign_apk UNSIGNED SIGNED
sign_apk() {
  local key
  if [[ ${GEMFALL_KEYSTORE:-} ]]; then
    [[ ${GEMFALL_KEYSTORE_PASSWORD:-} ]] || fail "GEMFALL_KEYSTORE is set, but GEMFALL_KEYSTORE_PASSWORD is not"
    key=(--ks "$GEMFALL_KEYSTORE" --ks-pass env:GEMFALL_KEYSTORE_PASSWORD)
    [[ -z ${GEMFALL_KEY_ALIAS:-} ]] || key+=(--ks-key-alias "$GEMFALL_KEY_ALIAS")
    [[ -z ${GEMFALL_KEY_PASSWORD:-} ]] || key+=(--key-pass env:GEMFALL_KEY_PASSWORD)
  else
    # It outlives the checkout, so that a later build installs over this one and keeps its saves.
    local store=${XDG_CONFIG_HOME:-$HOME/.config}/gemfall/debug.p12
    if [[ ! -f $store ]]; then
      say "making a debug key in $store"
      mkdir -p "${store%/*}"
      keytool -genkeypair -keystore "$store" -storepass android -alias debug -keyalg RSA -validity 10000 -dname CN=Debug
    fi
    key=(--ks "$store" --ks-pass pass:android)
  fi
  "$BUILD_TOOLS/apksigner" sign "${key[@]}" --v4-signing-enabled false --out "$2" "$1"
}
