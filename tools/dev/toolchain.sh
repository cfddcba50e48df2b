# shellcheck shell=bash
# Programs and libraries, installed on first use into a cache that every clone shares.

export GLASSJAR_CACHE=${GLASSJAR_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/glassjar}

PROGRAMS=(emscripten=4.0.9 clangxx=21.1.8 clang-tools=21.1.8 compiler-rt=21.1.8 lld=21.1.8 openjdk=25 nodejs=26
  cmake ninja ccache shellcheck actionlint ruff)
# Emscripten's package brings binaryen 117, which fails every optimised link, so a newer one lives apart.
BINARYEN=(binaryen=121)
# Apart from the programs, so that their headers stay off the wasm include path.
HEADERS=(--no-deps fmt=12.2 unordered_dense=4.8 nlohmann_json=3.12 cli11=2.7 utfcpp=4.09)
# Only for the desktop window. The last four are for Pango's pkg-config files.
DESKTOP=(sdl2=2.30 pango=1 pkg-config glib expat zlib xorg-xorgproto)
FIREFOX=(firefox=157 geckodriver=0.37)
DEBIAN_SOURCES=(zlib/trixie googletest/trixie libsdl2/trixie imgui/forky)
# Apart, since a change to the list above moves headers that nearly every file is compiled with.
ROUTINE_SOURCES=(musl/trixie libmd/trixie libzstd/trixie)
TEXT_SOURCES=(libunibreak/trixie)

# cached NAME MAKER ARG...: prints a folder that `MAKER FOLDER ARG...` has filled, once for each list of arguments.
cached() {
  local name=$1 maker=$2 folder
  shift 2
  folder=$GLASSJAR_CACHE/$name-$(echo "$*" | git hash-object --stdin | cut -c1-10)
  if [[ ! -e $folder.done ]]; then
    mkdir -p "$GLASSJAR_CACHE"
    (
      flock 9
      [[ -e $folder.done ]] && exit
      echo "Installing $name into $folder"
      rm -rf "$folder"
      "$maker" "$folder" "$@"
      touch "$folder.done"
    ) 9>"$folder.lock" >&2
  fi
  echo "$folder"
}

conda_environment() {
  local installer
  installer=$(command -v micromamba mamba conda | head -1) || true
  [[ -n $installer ]] || fail "install micromamba, mamba or conda first: the toolchain comes from conda-forge"
  "$installer" create --yes --quiet --override-channels --channel conda-forge --prefix "$@"
}

debian_sources() {
  "$ROOT/tools/dev/debian" source "$@"
}

use_toolchain() {
  local programs
  programs=$(cached programs conda_environment "${PROGRAMS[@]}")
  EM_BINARYEN_ROOT=$(cached binaryen conda_environment "${BINARYEN[@]}")
  export EM_BINARYEN_ROOT
  export EMSCRIPTEN=$programs/lib/emscripten-4.0.9 JAVA_HOME=$programs/lib/jvm
  export PATH=$JAVA_HOME/bin:$programs/bin:$ROOT/node_modules/.bin:$PATH
  export CCACHE_DIR=$GLASSJAR_CACHE/ccache CCACHE_BASEDIR=$ROOT CCACHE_NOHASHDIR=1 CCACHE_PCH_EXTSUM=1 CCACHE_DEPEND=1
  export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
}

# Tells cmake/libraries.cmake where the libraries are. It downloads from upstream those that are not named here.
use_libraries() {
  GLASSJAR_HEADERS=$(cached headers conda_environment "${HEADERS[@]}")
  export GLASSJAR_HEADERS
  if "$ROOT/tools/dev/debian" available; then
    GLASSJAR_SOURCES=$(cached sources debian_sources "${DEBIAN_SOURCES[@]}")
    GLASSJAR_ROUTINE_SOURCES=$(cached routine-sources debian_sources "${ROUTINE_SOURCES[@]}")
    GLASSJAR_TEXT_SOURCES=$(cached text-sources debian_sources "${TEXT_SOURCES[@]}")
    export GLASSJAR_SOURCES GLASSJAR_ROUTINE_SOURCES GLASSJAR_TEXT_SOURCES
  fi
}

use_npm_packages() {
  [[ -e package.json ]] || return 0
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then npm ci --no-audit --no-fund; fi
}

# Adds the target desktop to the native build.
use_desktop() {
  local desktop
  configure native
  desktop=$(cached desktop conda_environment "${DESKTOP[@]}")
  grep -qxF "PKG_CONFIG_EXECUTABLE:FILEPATH=$desktop/bin/pkg-config" build/native/CMakeCache.txt && return
  cmake --preset native --log-level=WARNING -U '*sdl2*' -U '*pango*' -DGLASSJAR_DESKTOP=ON \
    -DPKG_CONFIG_EXECUTABLE:FILEPATH="$desktop/bin/pkg-config"
}

# use_debian_packages NAME...: installs those that are missing. On another system, that is left to its owner.
use_debian_packages() {
  local name missing=() as_root=()
  "$ROOT/tools/dev/debian" available || return 0
  for name in "$@"; do
    [[ $(dpkg-query --show --showformat '${db:Status-Status}' "$name" 2>/dev/null) == installed ]] || missing+=("$name")
  done
  ((${#missing[@]} > 0)) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing Debian's ${missing[*]} for the tests"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}"
}

use_chromium() {
  command -v chromium >/dev/null || use_debian_packages chromium
  command -v chromium >/dev/null || fail "the browser tests need chromium on PATH"
  use_debian_packages fonts-wqy-microhei fonts-tlwg-loma-ttf
}

# A screen that nobody sees, with OpenGL in software.
use_xvfb() {
  use_debian_packages xvfb xauth libgl1 libegl1 libgl1-mesa-dri "$@"
}

use_firefox() {
  local firefox
  firefox=$(cached firefox conda_environment "${FIREFOX[@]}")
  export GLASSJAR_FIREFOX=$firefox
  use_xvfb libgtk-3-0 libasound2 libx11-xcb1 libpci3
}

use_webkit() {
  use_xvfb webkit2gtk-driver libgles2
  command -v WebKitWebDriver >/dev/null || fail "the browser tests need WebKitGTK's WebKitWebDriver on PATH"
}
