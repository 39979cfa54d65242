# shellcheck shell=bash
# Finds or installs what the other scripts need. On Debian it installs; elsewhere it names what is missing.

CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/gemfall
TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}
# Where rustup cannot add a target, conda-forge has this release with all of them.
CONDA_RUST=1.93.1
# rustup can hang where it cannot reach its server.
RUSTUP_SECONDS=120

say() { echo "build.sh: $*" >&2; }

fail() {
  say "$*"
  exit 1
}

has() { command -v "$1" >/dev/null; }

expect_no_arguments() {
  (($# == 0)) || { say "unexpected argument \"$1\"; see ./build.sh --help" && exit 2; }
}

# need WHAT=PACKAGE...: WHAT is a command, a shared library, a plugin of ALSA's or a pkg-config file; PACKAGE is Debian's.
need() {
  local pair missing=() packages=()
  for pair in "$@"; do
    is_present "${pair%%=*}" && continue
    missing+=("${pair%%=*}")
    packages+=("${pair#*=}")
  done
  ((${#missing[@]})) || return 0
  has apt-get || fail "please install: ${missing[*]} (on Debian these are ${packages[*]})"
  local as_root=()
  if ((EUID != 0)); then
    has sudo || fail "please run, as root: apt-get install ${packages[*]}"
    as_root=(sudo)
  fi
  say "installing ${packages[*]}"
  [[ -n ${IS_APT_UPDATED:-} ]] || ${as_root[@]+"${as_root[@]}"} apt-get -qq update || say "going on with apt's old lists"
  IS_APT_UPDATED=yes
  ${as_root[@]+"${as_root[@]}"} env DEBIAN_FRONTEND=noninteractive \
    apt-get -qq install -y --no-install-recommends "${packages[@]}" >/dev/null
}

is_present() {
  case $1 in
    libasound_module_*) compgen -G "/usr/lib*/alsa-lib/$1" >/dev/null || compgen -G "/usr/lib/*/alsa-lib/$1" >/dev/null ;;
    *.pc) has pkg-config && pkg-config --exists "${1%.pc}" ;;
    # Where there is no list to look in, as on NixOS, the game itself will name a missing library.
    *.so.*) [[ ! -x /sbin/ldconfig ]] || /sbin/ldconfig -p | grep -F "$1" >/dev/null ;;
    *) has "$1" ;;
  esac
}

need_rust() {
  has cargo || fail "please install Rust 1.93 or later: https://rustup.rs"
  need cc=build-essential
}

with_time_limit() { if has timeout; then timeout "$RUSTUP_SECONDS" "$@"; else "$@"; fi; }

# has_target RUSTC TARGET
has_target() {
  compgen -G "$("$1" --print sysroot 2>/dev/null)/lib/rustlib/$2/lib/libstd-*.rlib" >/dev/null
}

# try_targets TARGET...: sees to it that some Rust can build for each, and fails if that cannot be done.
try_targets() {
  local target missing=() packages=("rust=$CONDA_RUST")
  for target in "$@"; do
    can_build_for "$target" && continue
    missing+=("$target")
    packages+=("rust-std-$target=$CONDA_RUST")
  done
  ((${#missing[@]})) || return 0
  # Once conda-forge has had to stand in, rustup is not waited for again.
  if has rustup && [[ ! -x $CACHE/rust/bin/rustc ]]; then
    say "installing Rust's ${missing[*]} with rustup"
    with_time_limit rustup target add "${missing[@]}" && return
  fi
  has micromamba || return
  local verb=create
  [[ -d $CACHE/rust/conda-meta ]] && verb=install
  say "installing ${packages[*]} from conda-forge into $CACHE/rust"
  micromamba $verb --quiet --yes --prefix "$CACHE/rust" --override-channels --channel conda-forge "${packages[@]}" >&2
}

need_targets() {
  need_rust
  try_targets "$@" || fail "Rust cannot build for $*. Run: rustup target add $* (or install micromamba, and run this again)"
}

can_build_for() { has_target rustc "$1" || has_target "$CACHE/rust/bin/rustc" "$1"; }

# cargo_for TARGET COMMAND ARGUMENT...: cargo, from whichever Rust has the target. Results are in $TARGET_DIR/cross.
cargo_for() {
  local target=$1 command=$2 path=$PATH
  shift 2
  has_target rustc "$target" || path=$CACHE/rust/bin:$PATH
  PATH=$path CARGO_TARGET_DIR=$TARGET_DIR/cross cargo "$command" --locked --target "$target" "$@"
}

need_node_packages() {
  need node=nodejs npm=npm
  [[ node_modules/.package-lock.json -nt package-lock.json ]] && return
  say "installing the packages of package.json into node_modules"
  npm ci --no-audit --no-fund --loglevel=error >&2
}

# need_python_packages FOLDER LIST: installs the list's packages into a virtual environment, $CACHE/FOLDER.
need_python_packages() {
  local folder=$CACHE/$1 list=$2
  cmp -s "$list" "$folder/requirements.txt" && return
  need python3=python3
  python3 -c 'import ensurepip' 2>/dev/null || need ensurepip=python3-venv
  say "installing the packages of $list into $folder"
  python3 -m venv "$folder"
  "$folder/bin/pip" install --quiet --disable-pip-version-check --requirement "$list"
  cp "$list" "$folder/requirements.txt"
}

need_python_linters() { need_python_packages python scripts/requirements.txt; }

bake_fonts() {
  need npm=npm
  need_python_packages font-tools assets/font/requirements.txt
  "$CACHE/font-tools/bin/python" -B assets/font/bake.py
}

# crates ARGUMENT...: see scripts/crates.py.
crates() {
  need python3=python3
  python3 scripts/crates.py "$@"
}

game_version() { sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml; }

host_target() { rustc -vV | sed -n 's/^host: //p'; }
