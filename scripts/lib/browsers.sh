# Provides the browsers that tests drive, installing what is missing. Call need_node first.
# shellcheck shell=bash

GECKODRIVER_VERSION=0.37.1

need_chromium() {
  have_chromium && return
  [[ -z ${SIMON_CHROMIUM:-} ]] || die "SIMON_CHROMIUM names $SIMON_CHROMIUM, which does not exist."

  # Ubuntu's package is only a pointer to a snap, and a download needs no password.
  if ((EUID == 0)) && grep -qsx ID=debian /etc/os-release; then
    apt_install chromium-headless-shell
  else
    say "Downloading Chromium with Playwright"
    npx playwright install chromium ||
      die "The download failed. Put chromium on PATH, or set SIMON_CHROMIUM to its full path."
  fi
}

have_chromium() {
  node --input-type=module --eval '
    import { existsSync } from "node:fs";
    import { chromium } from "@playwright/test";
    import { chromiumPath } from "./tools/programs.js";
    process.exit(existsSync(chromiumPath() ?? chromium.executablePath()) ? 0 : 1);'
}

need_chromedriver() { have chromedriver || apt_install chromium-driver; }

need_firefox() {
  have firefox-esr || have firefox || apt_install firefox-esr

  have geckodriver || use_cached "geckodriver-$GECKODRIVER_VERSION"
  if have geckodriver; then
    return
  elif have micromamba; then
    conda_install "geckodriver-$GECKODRIVER_VERSION" "geckodriver=$GECKODRIVER_VERSION"
  elif have cargo; then
    cargo_install "geckodriver-$GECKODRIVER_VERSION" geckodriver "$GECKODRIVER_VERSION" --locked
  else
    die "geckodriver is missing. Put it on PATH, or install micromamba or Rust, and run this again."
  fi
}

# WebKitGTK has no headless mode, so it gets a virtual display.
need_webkit() {
  have WebKitWebDriver && have xvfb-run && have xauth && return
  apt_install webkit2gtk-driver xvfb xauth
}
