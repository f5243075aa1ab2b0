// The dialogs, and the files that go in and out through them.

import { readFile } from "node:fs/promises";
import { fitShareSheet } from "./devices.js";

export class Dialogs {
  constructor(simon) {
    this.simon = simon;
    this.page = simon.page;
    this.current = simon.page.getByRole("dialog");
  }

  /** `name` is `modes`, `scores`, `help` or `settings`. */
  async open(name) {
    await this.simon.click(`open-${name}`);
    await this.current.waitFor();
  }

  async close() {
    await this.simon.keyboard.press("Escape");
    // The app empties the dialog once it has heard that it closed.
    await this.page.locator("dialog .dialog-body > *").first().waitFor({ state: "detached" });
  }

  field(name, value) {
    return this.current.locator(value ? `[name="${name}"][value="${value}"]` : `[name="${name}"]`);
  }

  /** A string picks a radio button; a boolean sets a checkbox. */
  async fill(choices) {
    for (const [name, value] of Object.entries(choices)) {
      if (typeof value === "boolean") await this.field(name).setChecked(value);
      else
        await this.current
          .locator("label", { has: this.page.locator(`[name=${name}][value="${value}"]`) })
          .click();
    }
  }

  tile(mode) {
    return this.current.locator(`[data-mode="${mode}"]`);
  }

  /** From the picker. A mode with no options opens at once. */
  pick(mode) {
    return this.tile(mode).click();
  }

  async chooseMode(mode, options = {}) {
    await this.open("modes");
    await this.pick(mode);
    await this.fill(options);
    if (await this.simon.get("done").isVisible()) await this.simon.click("done");
  }

  async changeSettings(choices) {
    await this.open("settings");
    await this.fill(choices);
    await this.close();
  }

  /** From Scores: each `{ figure, text }` in the list `high-scores` or `recent`. */
  rows(testid) {
    return this.simon.get(testid).evaluate((list) =>
      [...list.children].map((row) => ({
        figure: Number(row.querySelector("b").textContent),
        text: row.querySelector("p").textContent.trim(),
      })),
    );
  }

  /** From Scores: the text of the statistics of every mode in its menu. */
  async statistics() {
    const menu = this.current.getByRole("combobox").first();
    const texts = {};
    for (const key of await menu.evaluate(({ options }) => [...options].map(({ value }) => value))) {
      await menu.selectOption(key);
      texts[key] = await this.simon.get("statistics").textContent();
    }
    return texts;
  }

  /** From Share: the text that goes with `message` or `replay` chosen, and the link that ends it. */
  async message(share = "message") {
    const shared = await fitShareSheet(this.page);
    await this.page.evaluate(() => {
      navigator.clipboard.writeText = (text) => navigator.share({ text });
    });
    await this.fill({ share });
    await this.simon.click("copy");
    const [text] = await shared();
    return { text, link: text.split("\n").at(-1) };
  }

  async download(testid) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.simon.click(testid)]);
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  }

  /** From Settings: imports a string or a buffer, and returns what the page says of it. */
  async import(content) {
    const file = { name: "simon.json", mimeType: "application/json", buffer: Buffer.from(content) };
    await this.simon.get("import").setInputFiles(file);
    return this.simon.get("data-status").filter({ hasNotText: "Importing" }).textContent();
  }
}
