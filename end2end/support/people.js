// Players on a device, and messages between devices.

import { fitShareSheet } from "./devices.js";

export { storedPlayers } from "../../tools/drive/storage.js";

/** Presses `share`, chooses the message or the `replay`, and sends it. Returns the text and its link. */
export async function send(simon, share = "message") {
  const shared = await fitShareSheet(simon.page);
  await simon.click("share");
  await simon.dialogs.fill({ share });
  await simon.click("send");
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
