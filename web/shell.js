// Runs before the first paint, and looks after the static board until the app replaces it.
(() => {
  const find = (/** @type {string} */ selector) => document.querySelector(`#shell ${selector}`);

  const preferred = [...navigator.languages];
  const link = new URLSearchParams(location.hash.slice(1));
  let mode = link.get("replay")?.split(".")[1] ?? link.get("mode");
  try {
    const settings = JSON.parse(localStorage.getItem("simon:settings") ?? "{}");
    if (["arcade", "neon"].includes(settings.skin)) document.documentElement.dataset.skin = settings.skin;
    mode ??= `${settings.mode}`;
    if (typeof settings.language === "string") preferred.unshift(settings.language);
  } catch {
    // The app reports blocked or damaged storage.
  }
  // These two have a plate of controls under the board, which must not move when the plate arrives.
  const hasPlate = ["encore", "1978"].some((name) => mode?.startsWith(name));
  document.documentElement.toggleAttribute("data-opens-with-plate", hasPlate);

  // A page cannot refuse Chromium's forced dark mode on a light system. Its dark canvas gives it away.
  const probe = document.documentElement.appendChild(document.createElement("div"));
  probe.style.cssText = "display: none; color-scheme: only light; background-color: Canvas";
  const isForcedDark = getComputedStyle(probe).backgroundColor === "rgb(18, 18, 18)";
  document.documentElement.toggleAttribute("data-forced-dark", isForcedDark);
  probe.remove();

  // A page's first formatter is slow to make, so that is done while the WebAssembly downloads.
  addEventListener("load", () => new Intl.NumberFormat());

  /** Counts down at once. The app decides whether a game does begin, and times it from this moment. */
  function start() {
    const shell = document.getElementById("shell");
    if (!shell || find(".start[aria-disabled=true]")) return;
    shell.dataset.started = `${Math.floor(performance.now())}`;
    find(".start")?.setAttribute("aria-disabled", "true");
    showCounting(true);
    countDown(3);
  }

  /** @param {boolean} isCounting */
  function showCounting(isCounting) {
    find(".board")?.setAttribute("data-phase", isCounting ? "countdown" : "idle");
    find(".status-light")?.setAttribute("data-state", isCounting ? "green" : "red");
  }

  let nextNumber = 0;

  /** @param {number} number It stays on 1 if the app is late. */
  function countDown(number) {
    const display = find(".countdown");
    display?.replaceChildren(`${number}`);
    if (display && number > 1) nextNumber = window.setTimeout(countDown, 1000, number - 1);
  }

  // On pointerdown too: if the app arrived while the finger was down, no click would follow.
  for (const name of /** @type {const} */ (["pointerdown", "click"])) {
    addEventListener(name, (event) => {
      if (event.button === 0 && event.target === find(".start")) start();
    });
  }
  addEventListener("keydown", (event) => {
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (event.target === document.body && !modified && /Enter|Space/.test(event.code)) start();
  });
  // The loader in Trunk.toml sends this. The window's `error` event would also report other people's scripts.
  addEventListener("simon:load-failed", () => {
    const failure = find(".failure");
    if (!failure) return;
    Object.assign(failure, explainFailure());
    clearTimeout(nextNumber);
    find(".countdown")?.replaceChildren();
    showCounting(false);
    find(".start")?.setAttribute("aria-disabled", "true");
  });

  function explainFailure() {
    if (location.protocol === "file:") {
      return {
        textContent: "Simon cannot run from a file. Put its folder on a web server, and open that address.",
      };
    }
    return typeof WebAssembly === "object"
      ? translate(
          "shell.failed",
          "Simon could not be downloaded or started. Check your connection, then reload the page.",
        )
      : translate("shell.no_wasm", "Simon needs WebAssembly, which this browser lacks or has switched off.");
  }

  /**
   * Returns the properties of an element that shows the message. Only a release build has the translations.
   * @param {string} key
   * @param {string} english
   */
  function translate(key, english) {
    const translations = JSON.parse(document.getElementById("shell")?.dataset.translations ?? "{}");
    const matching = (/** @type {string} */ wanted) =>
      Object.keys(translations).filter((tag) => tag.split("-")[0] === wanted.split("-")[0]);
    const [lang = "en"] = preferred.flatMap(matching);
    return { textContent: translations[lang]?.[key] ?? english, lang, dir: "auto" };
  }
})();
