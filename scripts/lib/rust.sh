# Puts Rust for WebAssembly, Trunk and wasm-bindgen on PATH, installing what is missing.
# shellcheck shell=bash

RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
WASM_TARGET=wasm32-unknown-unknown

export TRUNK_SKIP_VERSION_CHECK=true

need_rust() {
  need_compiler
  need_trunk
  need_wasm_bindgen
}

have_compiler() {
  local oldest found
  oldest=$(awk -F'"' '/^rust-version/ { print $2 }' Cargo.toml)
  found=$(rustc --version 2>/dev/null | cut -d' ' -f2)
  printf '%s\n' "$oldest" "$found" | sort -C -V &&
    [[ -d "$(rustc --print target-libdir --target "$WASM_TARGET" 2>/dev/null)" ]] &&
    cargo clippy --version &>/dev/null &&
    cargo fmt --version &>/dev/null
}

need_compiler() {
  have_compiler && have trunk && return
  use_cached "rust-$RUST_VERSION"
  have_compiler && have trunk && return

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
  have_compiler && return
  say "Installing Rust $RUST_VERSION for $WASM_TARGET with rustup"
  rustup toolchain install "$RUST_VERSION" --no-self-update --profile minimal \
    --component clippy,rustfmt --target "$WASM_TARGET" ||
    die "rustup could not install Rust $RUST_VERSION; its reason is above."
}

# Trunk fetches wasm-opt by itself where there is none on PATH.
need_trunk() {
  have trunk || use_cached "trunk-$TRUNK_VERSION"
  have trunk || cargo_install "trunk-$TRUNK_VERSION" trunk "$TRUNK_VERSION" --locked
}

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

have_wasm_bindgen() { [[ "$(wasm-bindgen --version 2>/dev/null | cut -d' ' -f2)" == "$1" ]]; }
