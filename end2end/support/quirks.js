// Stand-ins for what browsers do to a page. Each is fitted before the page is opened.

/** Does as Chrome's translator does, but keeps the words: each text node is swapped for a <font>. */
export function translate(page) {
  return page.addInitScript(() => {
    new MutationObserver(() => {
      const texts = document.createTreeWalker(document.body ?? document.head, NodeFilter.SHOW_TEXT);
      const found = [];
      while (texts.nextNode()) found.push(texts.currentNode);
      for (const text of found) {
        if (!text.data.trim() || !text.parentElement.translate) continue;
        if (text.parentElement.closest("font, head, script, noscript")) continue;
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
      }
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
}

/** A browser that does not know a CSS `feature`: the page is served with that name misspelt throughout. */
export function forgetCss(page, feature) {
  return page.route("**/", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll(feature, `x${feature}`) });
  });
}

/** Returns a way to count the locks that are held. As in a real browser, hiding the page ends them all. */
export async function fitWakeLock(page) {
  await page.addInitScript(() => {
    window.locks = new Set();
    navigator.wakeLock.request = async (type) => {
      if (type !== "screen") throw new TypeError(`There is no lock of type ${type}`);
      if (document.hidden || window.isBatteryLow) throw new DOMException("Refused", "NotAllowedError");
      const lock = { release: async () => void window.locks.delete(lock) };
      window.locks.add(lock);
      return lock;
    };
    addEventListener("visibilitychange", () => document.hidden && window.locks.clear());
  });
  return () => page.evaluate(() => window.locks.size);
}

/** An iPhone. Sound that was open in the background goes on saying `running`, but its clock has stopped. */
export function actAsIphone(page, { installed = false } = {}) {
  return page.addInitScript((standalone) => {
    Object.defineProperties(navigator, {
      standalone: { value: standalone },
      maxTouchPoints: { value: 5 },
      audioSession: { value: { type: "auto" } },
    });
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        addEventListener("visibilitychange", () => {
          if (!document.hidden || this.state === "closed") return;
          this.suspend().catch(() => {});
          Object.defineProperties(this, { state: { value: "running" }, resume: { value: async () => {} } });
        });
      }
    };
  }, installed);
}

/** A chat app's own browser, an Android WebView: no share sheet, a clipboard that refuses, and no worker. */
export function actAsChatApp(page) {
  return page.addInitScript(() => {
    for (const api of ["share", "canShare", "wakeLock", "serviceWorker"]) delete Navigator.prototype[api];
    navigator.clipboard.writeText = () =>
      Promise.reject(new DOMException("Write permission denied.", "NotAllowedError"));
  });
}
