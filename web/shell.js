// Runs before the first paint, and looks after the shell: the static board that stands in for the app until the
// WebAssembly has arrived. It plays no part of the game. src/browser/shell.rs removes the shell.
(() => {
  const LOADING_SHOWN_AFTER_MS = 1_000;
  const STALLED_AFTER_MS = 15_000;
  // These two are the app's, from core/src/controller/board/early_start.rs and core/src/views/intro.rs.
  const START_LAPSES_AFTER_MS = 5_000;
  const GAMES_BEFORE_QUICK = 3;

  const root = document.documentElement;
  const link = new URLSearchParams(location.hash.slice(1));
  const settings = readSettings();
  /** What the app will open on, such as "classic" or "encore-0". A replay's link names it after the first dot. */
  const mode = link.get("replay")?.split(".")[1] ?? link.get("mode") ?? `${settings.mode ?? "classic"}`;

  /** @type {Record<string, string>} The messages of the player's language. Only a release build has any. */
  let messages = {};
  /** @type {number[]} */
  let countdownTimers = [];
  let loadingTimer = 0;
  let stallTimer = 0;

  applyLook();
  chooseLanguage();
  listenForStart();
  // index.html sends this once the shell's markup is there, and the loader in Trunk.toml sends the other.
  // The window's `error` event would also report other people's scripts.
  addEventListener("simon:shell-parsed", () => {
    messages = JSON.parse(find("#shell-words")?.dataset.translations ?? "{}")[root.lang] ?? {};
    // Shown before its font, the instruction would move as the font arrived.
    document.fonts.load("1em Righteous").then(showInstruction, showInstruction);
    loadingTimer = window.setTimeout(showLoading, LOADING_SHOWN_AFTER_MS);
    // The loader reports a download that fails.
    followDownload().catch(() => {});
  });
  addEventListener("simon:load-failed", showFailure);
  new MutationObserver(stopTimers).observe(root, { attributeFilter: ["data-ready"] });

  /**
   * An element of the shell, or null once the app has removed it.
   * @param {string} selector
   * @returns {HTMLElement | null}
   */
  function find(selector) {
    return document.querySelector(`#shell ${selector}`);
  }

  /** @returns {{ skin?: string, mode?: unknown, language?: unknown }} */
  function readSettings() {
    try {
      return JSON.parse(localStorage.getItem("simon:settings") ?? "{}") ?? {};
    } catch {
      // The app reports blocked or damaged storage.
      return {};
    }
  }

  /** @param {string} prefix */
  function storedKeys(prefix) {
    try {
      return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    } catch {
      return [];
    }
  }

  function applyLook() {
    if (settings.skin === "arcade" || settings.skin === "neon") root.dataset.skin = settings.skin;
    // These two have a plate of controls under the board, which must not move when the plate arrives.
    root.toggleAttribute("data-opens-with-plate", mode.startsWith("encore") || mode.startsWith("1978"));

    // A page cannot refuse Chromium's forced dark mode on a light system. Its dark canvas gives it away.
    const probe = root.appendChild(document.createElement("div"));
    probe.style.cssText = "display: none; color-scheme: only light; background-color: Canvas";
    root.toggleAttribute("data-forced-dark", getComputedStyle(probe).backgroundColor === "rgb(18, 18, 18)");
    probe.remove();
  }

  /** Takes the language that core/src/text/languages.rs will: the one in Settings, or else the browser's. */
  function chooseLanguage() {
    // Only a release build lists them, as "ar de en".
    const tags = root.dataset.languages?.split(" ") ?? [];
    for (const wanted of [`${settings.language}`, ...navigator.languages]) {
      const isTraditionalChinese = /^zh-(hant|tw|hk|mo)\b/i.test(wanted);
      const [base] = wanted.toLowerCase().split("-");
      const tag = tags.find((candidate) => candidate.split("-")[0] === base);
      if (!tag || isTraditionalChinese) continue;
      root.lang = tag;
      if (root.dataset.rightToLeft?.split(" ").includes(tag)) root.dir = "rtl";
      return;
    }
  }

  /**
   * tools/release/page.js gives the shell every key that is passed here, in every language of locales/.
   * @param {string} key
   * @param {string} english For a build that has not had that step, as under `trunk serve`.
   */
  function translate(key, english) {
    return messages[key] ?? english;
  }

  /** Shows Classic's instruction where the app will, if the app will open on it. */
  function showInstruction() {
    const heading = find("h2");
    const hint = find(".quiet");
    if (!heading || !hint || heading.textContent || !opensOnClassic()) return;
    heading.textContent = translate("intro.classic", "Watch. Then\u00a0repeat.");
    hint.textContent = translate("mode.classic.blurb", "How far can you go?");

    // The app has more to tell a player who has played before, so the shell only keeps the room for that.
    const games = storedKeys("simon:game:").length;
    hint.classList.toggle("unseen", games > 0);
    find(".room-for-pace")?.toggleAttribute("hidden", games < GAMES_BEFORE_QUICK || link.has("seed"));
    find(".panel-body")?.removeAttribute("hidden");
  }

  /** Whether the first screen is plain Classic's, with no challenge, replay or paused game. */
  function opensOnClassic() {
    const isPlainLink = [...link.keys()].every((field) => field === "mode" || field === "seed");
    const isPaused = storedKeys("simon:run:").some((key) => localStorage[key].includes('"mode":"classic"'));
    return mode === "classic" && isPlainLink && !isPaused;
  }

  function showLoading() {
    showInstruction();
    const label = translate("shell.loading", "Loading…");
    find("[role=status]")?.replaceChildren(label);
    find("progress")?.setAttribute("aria-label", label);
    find(".meter")?.removeAttribute("hidden");
    // A page's first formatter is slow to make, and there is time for it while the WebAssembly downloads.
    new Intl.NumberFormat();
  }

  /** Counts the bytes of the WebAssembly on a copy of the response, which Trunk.toml leaves in `window.download`. */
  async function followDownload() {
    // The response's own length is of no use, since it is that of the compressed file.
    const total = Number(document.getElementById("shell")?.dataset.wasmBytes);
    let received = 0;
    showProgress(received, total);
    /** @type {Response} */
    const response = await Reflect.get(window, "download");
    const reader = response.clone().body?.getReader();
    while (reader) {
      const { done, value } = await reader.read();
      if (done) return;
      received += value.length;
      showProgress(received, total);
    }
  }

  /**
   * Moves the meter, and starts the wait for the next bytes afresh.
   * @param {number} received
   * @param {number} total NaN if the build has not said, and then there is no figure.
   */
  function showProgress(received, total) {
    const status = find(".loading:not([hidden]) [role=status]");
    if (!status) return;
    const percent = Math.min(100, Math.floor((100 * received) / total));
    if (total && find(".percent")?.textContent !== `${percent}%`) {
      find("progress")?.setAttribute("value", `${percent}`);
      find(".percent")?.replaceChildren(`${percent}%`);
    }

    const stalled = translate("shell.stalled", "Nothing has arrived for a while. Still waiting…");
    if (status.textContent === stalled) showLoading();
    clearTimeout(stallTimer);
    stallTimer = window.setTimeout(() => status.replaceChildren(stalled), STALLED_AFTER_MS);
  }

  function listenForStart() {
    // On pointerdown too: if the app arrived while the finger was down, no click would follow.
    for (const name of /** @type {const} */ (["pointerdown", "click"])) {
      addEventListener(name, (event) => {
        if (event.button === 0 && event.target === find(".start")) start();
      });
    }
    addEventListener("keydown", (event) => {
      const isModified = event.ctrlKey || event.metaKey || event.altKey;
      if (event.target === document.body && !isModified && /Enter|Space/.test(event.code)) start();
    });
  }

  /** Counts down at once, and waits on 1. The app decides whether a game does begin, and times it from this moment. */
  function start() {
    const shell = document.getElementById("shell");
    if (!shell || find(".start[aria-disabled=true]")) return;
    shell.dataset.started = `${Math.floor(performance.now())}`;
    showCountdown("3");
    countdownTimers = [
      window.setTimeout(showCountdown, 1_000, "2"),
      window.setTimeout(showCountdown, 2_000, "1"),
      window.setTimeout(cancelStart, START_LAPSES_AFTER_MS),
    ];
  }

  /** Forgets that START was pressed, and offers it again. */
  function cancelStart() {
    document.getElementById("shell")?.removeAttribute("data-started");
    showCountdown("");
  }

  /** @param {string} number Empty when there is no countdown. */
  function showCountdown(number) {
    const isCounting = number !== "";
    find(".countdown")?.replaceChildren(number);
    find(".start")?.setAttribute("aria-disabled", `${isCounting}`);
    find(".board")?.setAttribute("data-phase", isCounting ? "countdown" : "idle");
    find(".status-light")?.setAttribute("data-state", isCounting ? "green" : "red");
  }

  function stopTimers() {
    for (const timer of [...countdownTimers, loadingTimer, stallTimer]) clearTimeout(timer);
  }

  function showFailure() {
    stopTimers();
    cancelStart();
    find(".start")?.setAttribute("aria-disabled", "true");
    find(".loading")?.setAttribute("hidden", "");
    const failure = find(".failure");
    if (failure) Object.assign(failure, { lang: root.lang }, explainFailure());
  }

  /** Returns the properties of an element that says why the app did not start. */
  function explainFailure() {
    if (location.protocol === "file:") {
      const textContent =
        "Simon cannot run from a file. Put its folder on a web server, and open that address.";
      return { textContent, lang: "en", dir: "ltr" };
    }
    if (typeof WebAssembly !== "object") {
      return {
        textContent: translate(
          "shell.no_wasm",
          "Simon needs WebAssembly, which this browser lacks or has switched off.",
        ),
      };
    }
    return {
      textContent: translate(
        "shell.failed",
        "Simon could not be downloaded or started. Check your connection, then reload the page.",
      ),
    };
  }
})();
