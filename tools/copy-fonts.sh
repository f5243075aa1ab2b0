#!/bin/sh
# Trunk's post_build hook: copies the fonts from their npm packages into the site, if they are installed.
set -eu

if [ ! -d node_modules/@fontsource ]; then
  echo "The game will use fallback fonts. Run npm ci to install its own."
  exit 0
fi

mkdir -p "$TRUNK_STAGING_DIR/fonts"
cp node_modules/@fontsource/orbitron/files/orbitron-latin-700-normal.woff2 \
  node_modules/@fontsource/righteous/files/righteous-latin-400-normal.woff2 \
  "$TRUNK_STAGING_DIR/fonts"
