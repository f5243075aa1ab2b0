// Runs before the first paint, and minds the static shell until the app replaces it.
(() => {
  const root = document.documentElement;
  const find = (/** @type {string} */ selector) => document.querySelector(`#shell ${selector}`);

  // The first frame is the bare board, which a slow phone can paint much sooner than the whole page.
  // Where the app is cached, drawing the rest of the shell would only hold it up.
  root.classList.add("first-frame");
  if (!navigator.serviceWorker?.controller) {
    requestAnimationFrame(() => requestAnimationFrame(() => root.classList.remove("first-frame")));
  }

  let lastMode = "";
  let unfinished = () => false;
  try {
    const settings = JSON.parse(localStorage.getItem("simon:settings") ?? "{}");
    if (["disc", "neon"].includes(settings.skin)) root.dataset.skin = settings.skin;
    lastMode = `${settings.mode ?? ""}`;
    root.classList.toggle("returning", localStorage.length > 0);
    // Listing a long history's keys is slow, so it waits until START asks.
    unfinished = () => Object.keys(localStorage).some((key) => key.startsWith("simon:run:"));
  } catch {
    // The app reports blocked or damaged storage.
  }
  // The shell's words and figures are those of a first visit. On any other they wait for the app.
  if (location.hash) root.classList.add("returning");

  // START is taken early only where the app is sure to open on an idle board that can start.
  const opening = /mode|replay|seed/i.test(location.hash) ? location.hash : `mode=${lastMode}`;
  const idle = !/(mode(=|%3d)encore|replay(=|%3d)|twist(=|%3d|-)ear)/i.test(opening);

  function start() {
    const shell = document.getElementById("shell");
    if (!idle || !shell || shell.dataset.started || unfinished()) return;
    shell.dataset.started = `${Math.floor(performance.now())}`;
    find(".board")?.setAttribute("data-phase", "countdown");
    find(".start")?.setAttribute("aria-disabled", "true");
    find(".status-light")?.setAttribute("data-state", "green");
    find(".status-light")?.replaceChildren("Playing");
    find(".state")?.replaceChildren("Get ready");
    countDown(3);
  }

  /** @param {number} number It stays on 1 if the app is late. */
  function countDown(number) {
    const display = find(".countdown");
    display?.replaceChildren(`${number}`);
    if (display && number > 1) setTimeout(countDown, 1000, number - 1);
  }

  /** @param {string} cause */
  function fail(cause) {
    find(".failure")?.replaceChildren(cause);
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
  addEventListener(
    "error",
    ({ target }) => {
      if (target instanceof HTMLLinkElement) return;
      fail(
        typeof WebAssembly === "object"
          ? "Simon could not be downloaded or started. Check your connection, then reload the page."
          : "Simon needs WebAssembly, which this browser lacks or has switched off.",
      );
    },
    true,
  );
})();
