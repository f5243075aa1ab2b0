// The dialogs, and the files that go in and out through them.

import { readFile } from "node:fs/promises";

export class Dialogs {
  constructor(simon) {
    this.simon = simon;
    this.page = simon.page;
    this.current = simon.page.getByRole("dialog");
  }

  /** `name` is `modes`, `scores`, `help`, `history` or `settings`. */
  async open(name) {
    await this.simon.click(`open-${name}`);
    await this.current.waitFor();
  }

  async close() {
    await this.simon.keyboard.press("Escape");
    // The app empties the dialog once it has heard that it closed.
    await this.page.locator("dialog .sheet > *").first().waitFor({ state: "detached" });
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

  async chooseMode(mode, options = {}) {
    await this.open("modes");
    await this.fill({ mode, ...options });
    await this.simon.click("done");
  }

  async changeSettings(choices) {
    await this.open("settings");
    await this.fill(choices);
    await this.close();
  }

  /** The text of each cell in a table's body. */
  rows(testid) {
    return this.simon
      .get(testid)
      .evaluate((table) => [...table.tBodies[0].rows].map((row) => [...row.cells].map((c) => c.textContent)));
  }

  /** From Scores: the text of the statistics of every mode in its menu. */
  async statistics() {
    const menu = this.current.getByRole("combobox");
    const texts = {};
    for (const key of await menu.evaluate(({ options }) => [...options].map(({ value }) => value))) {
      await menu.selectOption(key);
      texts[key] = await this.simon.get("statistics").textContent();
    }
    return texts;
  }

  /** From Share: the text of the `summary`, `challenge` or `replay`, and the link that ends it. */
  async message(name) {
    const text = await this.simon.get(`share-${name}`).getByRole("textbox").inputValue();
    return { text, link: text.split("\n").at(-1) };
  }

  async download(testid) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.simon.click(testid)]);
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  }

  /** From Scores: imports a string or a buffer, and returns what the page says of it. */
  async import(content) {
    const file = { name: "simon.json", mimeType: "application/json", buffer: Buffer.from(content) };
    await this.simon.get("import").setInputFiles(file);
    return this.simon.get("data-status").filter({ hasNotText: "Importing" }).textContent();
  }
}
