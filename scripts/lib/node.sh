# Provides Node.js and the packages in package-lock.json, installing what is missing.
# shellcheck shell=bash

NODE_VERSION=20

need_node() {
  if ! find_node; then
    have micromamba || die "Node.js $NODE_VERSION or newer, with npm, is missing. Install it and run this again."
    conda_install "node-$NODE_VERSION" "nodejs=$NODE_VERSION"
    hash -r
  fi

  # npm writes the second file as an install ends.
  if [[ package-lock.json -nt node_modules/.package-lock.json ]]; then
    say "Installing the npm packages into node_modules"
    npm ci --include=dev --no-audit --no-fund || die "npm could not install the packages; its reason is above."
  fi
}

find_node() {
  have_node || use_cached "node-$NODE_VERSION"
  have_node
}

have_node() { have node && have npm && (($(node --print 'parseInt(process.versions.node)') >= NODE_VERSION)); }
