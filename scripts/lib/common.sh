# What every script needs: the project folder, the tool cache, and ways to speak and to install.
# shellcheck shell=bash

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit 1

# Outside the checkout, so that a second clone reuses the tools.
TOOLS="${XDG_CACHE_HOME:-$HOME/.cache}/simon"

say() { printf '==> %s\n' "$*" >&2; }

die() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

have() { command -v "$1" >/dev/null; }

# use_cached FOLDER: puts a folder of the tool cache first on PATH.
use_cached() { export PATH="$TOOLS/$1/bin:$PATH"; }

# conda_install FOLDER PACKAGE...
conda_install() {
  local folder="$TOOLS/$1"
  shift
  say "Installing $* from conda-forge into $folder"
  # An interrupted install leaves a folder that micromamba refuses.
  rm -rf "$folder"
  micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" ||
    die "micromamba could not install $*; its reason is above."
}

# cargo_install FOLDER CRATE VERSION [OPTION...]
cargo_install() {
  local folder="$TOOLS/$1" crate=$2 version=$3
  shift 3
  say "Compiling $crate $version into $folder (a few minutes, once)"
  cargo install "$crate" --version "$version" --root "$folder" --force --quiet "$@" ||
    die "cargo could not install $crate $version; its reason is above."
}

# apt_install PACKAGE...
apt_install() {
  have apt-get || die "Install these, which Debian calls: $*"
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
  if ((EUID != 0)); then
    have sudo || die "Run this as root first: apt-get install $*"
    apt=(sudo "${apt[@]}")
  fi
  say "Installing $* with apt-get"
  # One dead source fails the update, yet the install may not need it.
  "${apt[@]}" update || say "apt-get update failed; trying the package lists at hand"
  "${apt[@]}" install --yes "$@" >/dev/null || die "apt-get could not install $*; its reason is above."
}

# A site named by SIMON_DIST is taken as it stands; dist/ is brought up to date.
need_site() { [[ -n ${SIMON_DIST:-} ]] || scripts/build; }
