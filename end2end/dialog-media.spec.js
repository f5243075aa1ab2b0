// Dialogs on a phone with a notch and a home bar, and on paper.

import { storedGames } from "./support/storage.js";
import { expect, test } from "./support/test.js";

for (const { viewport, insets } of [
  { viewport: { width: 390, height: 700 }, insets: { top: 59, bottom: 34, left: 0, right: 0 } },
  { viewport: { width: 600, height: 310 }, insets: { top: 0, bottom: 21, left: 47, right: 47 } },
]) {
  test(`at ${viewport.width}×${viewport.height} every dialog keeps to the safe area`, async ({
    simon,
    page,
  }) => {
    await page.setViewportSize(viewport);
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setSafeAreaInsetsOverride", { insets });
    await simon.open();
    for (const name of ["modes", "scores", "help", "settings"]) {
      await simon.dialogs.open(name);
      const gaps = await simon.dialogs.current.evaluate((dialog) => {
        dialog.scrollTop = dialog.scrollHeight;
        const { top, left, right } = dialog.getBoundingClientRect();
        const parts = [...dialog.querySelectorAll("button, summary, p")].filter((it) => it.checkVisibility());
        const bottom = Math.max(...parts.map((part) => part.getBoundingClientRect().bottom));
        return { top, left, right: innerWidth - right, bottom: innerHeight - bottom };
      });
      for (const [side, inset] of Object.entries(insets)) {
        expect(Math.round(gaps[side]), `${name}, ${side}`).toBeGreaterThanOrEqual(inset);
      }
      await simon.dialogs.close();
    }
  });
}

for (const name of ["help", "scores"]) {
  test(`${name} prints whole, dark on white`, async ({ simon, page }) => {
    await simon.open("", { stored: storedGames(Array(12).fill({})), settings: { skin: "neon" } });
    await simon.dialogs.open(name);
    await page.emulateMedia({ media: "print" });
    await expect(simon.dialogs.current).toHaveCSS("color", "rgb(0, 0, 0)");
    await expect(simon.dialogs.current).toHaveCSS("background-color", "rgb(255, 255, 255)");
    await expect(simon.get("board")).toBeHidden();
    const { cut, folded, height } = await simon.dialogs.current.evaluate((dialog) => ({
      cut: dialog.scrollHeight - dialog.clientHeight,
      folded: [...dialog.querySelectorAll("details p")].filter((text) => !text.checkVisibility()).length,
      height: dialog.clientHeight,
    }));
    expect({ cut, folded }).toEqual({ cut: 0, folded: 0 });

    const sheet = 300;
    const pdf = await page.pdf({ width: page.viewportSize().width, height: sheet });
    const pages = pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
    expect(pages).toBeGreaterThanOrEqual(Math.max(2, Math.ceil(height / sheet)));
  });
}
