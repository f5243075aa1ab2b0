// Measurements of the page as it is drawn.

/** Skins are CSS alone. Setting one this way saves a trip through Settings, which has its own test. */
export function wearSkin(page, skin) {
  return page.evaluate((skin) => Object.assign(document.documentElement.dataset, { skin }) && null, skin);
}

/** The `{ name, left, top, right, bottom }` of each visible element that a selector matches. */
export function boxes(page, selector) {
  return page.evaluate((selector) => {
    const visible = [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
    return visible.map((element) => {
      const box = element.getBoundingClientRect();
      const edges = ["left", "top", "right", "bottom"].map((edge) => [edge, Math.round(box[edge])]);
      const name = element.dataset.testid || element.classList[0] || element.localName;
      return { name, ...Object.fromEntries(edges) };
    });
  }, selector);
}

/** The text of each element that a selector matches and that is too narrow for it. */
export function cutOff(page, selector) {
  return page
    .locator(selector)
    .evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent));
}

/** How far the page, its panels and the dialog can be scrolled, in pixels: `{ across, down }`. */
export function overflow(page) {
  return page.evaluate(() => {
    const scrollers = [...document.querySelectorAll(".story, .dock, dialog[open], .dialog-body")].filter(
      (element) => getComputedStyle(element).overflowY !== "visible",
    );
    const most = (extra) => Math.max(...[document.documentElement, ...scrollers].map(extra));
    return {
      across: most((element) => element.scrollWidth - element.clientWidth),
      down: most((element) => element.scrollHeight - element.clientHeight),
    };
  });
}

/** The WCAG relative luminance of a pad in a screenshot, averaged over its whole face, symbol included. */
export async function luminance(page, pads) {
  const picture = await page.screenshot({ animations: "disabled", caret: "initial" });
  return page.evaluate(
    async ([base64, pads]) => {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      const { data } = canvas.getImageData(0, 0, image.width, image.height);
      const linear = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);

      return pads.map((pad) => {
        const { left, top, right, bottom } = document
          .querySelector(`[data-pad=${pad}]`)
          .getBoundingClientRect();
        const samples = [];
        for (let y = Math.ceil(top); y < bottom; y += 5) {
          for (let x = Math.ceil(left); x < right; x += 5) {
            if (!document.elementFromPoint(x, y)?.matches(`[data-pad=${pad}] *`)) continue;
            const index = 4 * (y * image.width + x);
            const [red, green, blue] = [...data.subarray(index, index + 3)].map(linear);
            samples.push(0.2126 * red + 0.7152 * green + 0.0722 * blue);
          }
        }
        return samples.reduce((sum, sample) => sum + sample) / samples.length;
      });
    },
    [picture.toString("base64"), pads],
  );
}
