// Measurements of the page as it is drawn.

export const SKINS = ["disc", "arcade", "neon"];

/** Skins are CSS alone. Setting one this way saves a trip through Settings, which has its own test. */
export function wearSkin(page, skin) {
  return page.evaluate((skin) => Object.assign(document.documentElement.dataset, { skin }) && null, skin);
}

/** Adds CSS in a way that the content security policy allows. */
export function addStyle(page, css) {
  return page.evaluate((css) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    document.adoptedStyleSheets = [sheet];
  }, css);
}

/** Holds every CSS animation and transition at its start, as the fake clock holds the timers. */
export async function stopAnimations(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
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

/** Decodes PNG screenshots, given in base 64, to `{ width, data }`, with four bytes for each pixel. */
export function decode(page, pictures) {
  return page.evaluate(async (pictures) => {
    const read = async (base64) => {
      const image = await createImageBitmap(
        new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]),
      );
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d", {
        willReadFrequently: true,
      });
      canvas.drawImage(image, 0, 0);
      const { data } = canvas.getImageData(0, 0, image.width, image.height);
      return { width: image.width, data: new Uint8Array(data.buffer) };
    };
    return Promise.all(pictures.map(read));
  }, pictures);
}

const LINEAR = Array.from({ length: 256 }, (_, byte) =>
  byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
);

/** The red, green and blue light of a decoded picture's pixel, each from 0 to 1. */
export function light({ data }, pixel) {
  return [LINEAR[data[4 * pixel]], LINEAR[data[4 * pixel + 1]], LINEAR[data[4 * pixel + 2]]];
}

/** WCAG's relative luminance. */
export function luminance([red, green, blue]) {
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Returns a function that reads each pad's mean luminance from a screenshot, symbol included. */
export async function padMeter(page) {
  const faces = await page.evaluate(() => {
    const { left, top, right, bottom } = document.querySelector(".board").getBoundingClientRect();
    const faces = { green: [], red: [], yellow: [], blue: [] };
    for (let y = Math.ceil(top); y < bottom; y += 5) {
      for (let x = Math.ceil(left); x < right; x += 5) {
        faces[document.elementFromPoint(x, y).closest(".pad *")?.closest(".pad").dataset.pad]?.push([x, y]);
      }
    }
    return faces;
  });
  return async () => {
    const picture = await page.screenshot({ animations: "disabled", caret: "initial" });
    const [image] = await decode(page, [picture.toString("base64")]);
    const mean = (points) =>
      points.reduce((sum, [x, y]) => sum + luminance(light(image, y * image.width + x)), 0) / points.length;
    return Object.fromEntries(Object.entries(faces).map(([pad, points]) => [pad, mean(points)]));
  };
}
