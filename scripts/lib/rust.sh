# Puts Rust for WebAssembly, Trunk, wasm-bindgen and wasm-opt on PATH, installing what is missing.
# shellcheck shell=bash

RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=$(awk -F'"version_|"' '/^wasm_opt/ { print $2 }' Trunk.toml)
WASM_TARGET=wasm32-unknown-unknown

# Cargo looks in this folder first unless it is on PATH, and would run another toolchain's Clippy from there.
export PATH="$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"

export TRUNK_SKIP_VERSION_CHECK=true
# By convention any value switches colour off, but Trunk refuses all except true and false.
if [[ -n ${NO_COLOR:-} ]]; then export NO_COLOR=true; else unset NO_COLOR; fi

need_rust() {
  need_compiler
  need_trunk
  need_wasm_bindgen
}

# version_of PROGRAM: prints the second word of its --version, or nothing if it is missing.
version_of() { "$1" --version 2>/dev/null | awk 'NR == 1 { print $2 }'; }

# at_least VERSION PROGRAM
at_least() { printf '%s\n' "$1" "$(version_of "$2")" | sort -C -V; }

have_compiler() {
  local oldest
  oldest=$(awk -F'"' '/^rust-version/ { print $2 }' Cargo.toml)
  # CI uses one release, so that its lints change only when RUST_VERSION does.
  [[ -z ${CI:-} || $(version_of rustc) == "$RUST_VERSION" ]] &&
    at_least "$oldest" rustc &&
    at_least "$oldest" cargo &&
    [[ -d "$(rustc --print target-libdir --target "$WASM_TARGET" 2>/dev/null)" ]] &&
    cargo clippy --version &>/dev/null &&
    cargo fmt --version &>/dev/null
}

need_compiler() {
  have_compiler && have_trunk && return
  use_cached "rust-$RUST_VERSION"
  have_compiler && have_trunk && return

  if have micromamba; then
    conda_install "rust-$RUST_VERSION" "rust=$RUST_VERSION" "rust-std-$WASM_TARGET=$RUST_VERSION" \
      "trunk=$TRUNK_VERSION" "binaryen=$BINARYEN_VERSION"
    hash -r
  elif have_compiler; then
    return
  elif have rustup; then
    use_rustup
  else
    die "Rust with the $WASM_TARGET target is missing. Install rustup or micromamba and run this again."
  fi
  have_compiler || die "Rust was installed, but $(command -v rustc) is too old or lacks $WASM_TARGET, Clippy or rustfmt."
}

# A toolchain beside the user's own, whose default stays as it is.
use_rustup() {
  export RUSTUP_TOOLCHAIN=$RUST_VERSION RUSTUP_AUTO_INSTALL=0
  use_rustup_folder
  have_compiler && return
  say "Installing Rust $RUST_VERSION for $WASM_TARGET with rustup"
  rustup toolchain install "$RUST_VERSION" --no-self-update --profile minimal \
    --component clippy,rustfmt --target "$WASM_TARGET" ||
    die "rustup could not install Rust $RUST_VERSION; its reason is above."
  use_rustup_folder
}

# A Rust from the system's package manager may come before rustup's on PATH.
use_rustup_folder() {
  local rustc
  if rustc=$(rustup which rustc 2>/dev/null); then export PATH="${rustc%/*}:$PATH"; fi
}

need_trunk() {
  have_trunk || use_cached "trunk-$TRUNK_VERSION"
  have_trunk && return
  have "${CC:-cc}" || die "Compiling Trunk needs a C compiler. Install one, or Trunk $TRUNK_VERSION, and run this again."
  # Trunk's libdeflate asks for AVX-512 in a way that GCC 16 refuses. These flags leave that code out.
  local without=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
  CFLAGS="${CFLAGS:-} ${without}_AVX512VNNI ${without}_VPCLMULQDQ" \
    cargo_install "trunk-$TRUNK_VERSION" trunk "$TRUNK_VERSION" --locked
}

have_trunk() { at_least "$TRUNK_VERSION" trunk; }

# The command must be exactly the version of the library that it post-processes.
need_wasm_bindgen() {
  [[ -f Cargo.lock ]] || die "Cargo.lock is missing. Restore it, or run cargo generate-lockfile."
  local version
  version=$(awk -F'"' 'found { print $2; exit } /^name = "wasm-bindgen"/ { found = 1 }' Cargo.lock)
  [[ -n $version ]] || die "Cargo.lock does not name wasm-bindgen."

  have_wasm_bindgen "$version" && return
  use_cached "wasm-bindgen-$version"
  # A debug build compiles far sooner and runs fast enough.
  have_wasm_bindgen "$version" ||
    cargo_install "wasm-bindgen-$version" wasm-bindgen-cli "$version" --bin wasm-bindgen --debug
}

have_wasm_bindgen() { [[ $(version_of wasm-bindgen) == "$1" ]]; }

# Panic messages name source files. For a dependency, and for the standard library where rust-src is installed,
# that would publish the builder's home folder.
hide_source_folders() {
  local flags library
  # The variable set below replaces both of these, so their flags are repeated in it.
  read -ra flags <<<"${RUSTFLAGS:-} $(awk -F'"' '/^rustflags/ { for (i = 2; i < NF; i += 2) printf "%s ", $i }' .cargo/config.toml)"
  flags+=("--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=registry")
  library=$(rustc --print sysroot)/lib/rustlib/src/rust
  [[ ! -d $library ]] || flags+=("--remap-path-prefix=$library=rust")
  # Cargo splits this variable at the character 0x1f, so a folder's name may have spaces.
  local IFS=$'\x1f'
  export CARGO_ENCODED_RUSTFLAGS="${flags[*]}"
}

# Without micromamba, Trunk downloads the version that Trunk.toml names.
need_wasm_opt() {
  have_wasm_opt || use_cached "binaryen-$BINARYEN_VERSION"
  if ! have_wasm_opt && have micromamba; then
    conda_install "binaryen-$BINARYEN_VERSION" "binaryen=$BINARYEN_VERSION"
  fi
}

have_wasm_opt() { [[ $(wasm-opt --version 2>/dev/null | cut -d' ' -f3) == "$BINARYEN_VERSION" ]]; }
