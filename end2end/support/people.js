// Players on a device, and messages between devices.

import { fitShareSheet } from "./devices.js";

export { storedPlayers } from "../../tools/drive/storage.js";

/** Presses `share` and then the first `send`, or the one inside `within`. Returns the text and its link. */
export async function send(simon, within = undefined) {
  const shared = await fitShareSheet(simon.page);
  await simon.click("share");
  await (within ? simon.get(within) : simon.page).getByTestId("send").first().click();
  const [text] = await shared();
  await simon.click("close");
  return { text, link: text.split("\n").at(-1) };
}

/** Puts text in the field of "Open a link" or "Played before?", and presses Enter. */
export async function paste(simon, text) {
  await simon.get("link-text").focus();
  await simon.keyboard.insertText(text);
  await simon.keyboard.press("Enter");
}

/** Reads text as it is seen, without the marks that keep a name's direction to itself. */
export async function words(locator) {
  return (await locator.allTextContents()).map((text) => text.replace(/[\u2066-\u2069]/g, "").trim());
}
