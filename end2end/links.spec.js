// A bad link, and Help.

import { expect, test } from "./support/test.js";

test("a bad link gives a notice that names the fault, and a playable board", async ({ simon }) => {
  await simon.open();
  await simon.follow("#mode=leap&add=<b>9");
  await expect(simon.get("notice")).toContainText("add=<b>9");
  await simon.click("start");
  await simon.player.loseAfter(1);
  expect(await simon.number("score")).toBe(1);
});

test("How to play leads with the current mode, and its story credits the original", async ({ simon }) => {
  await simon.open("#mode=span");
  await simon.dialogs.open("help");
  await expect(simon.dialogs.current).toHaveAccessibleName("How to play");
  await expect(simon.dialogs.current.getByRole("heading", { level: 3 }).first()).toHaveText("Span");
  await simon.click("open-history");
  await expect(simon.dialogs.current).toContainText(
    /Ralph Baer.*Howard Morrison.*1978.*Hasbro.*unaffiliated/s,
    { useInnerText: true },
  );
});
