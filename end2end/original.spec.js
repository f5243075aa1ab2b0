// The 1978 machine's three games.

import { PADS } from "./support/player.js";
import { expect, test } from "./support/test.js";

test("after a loss, LAST and LONGEST each play their sequence", async ({ simon }) => {
  await simon.open("#mode=1978");
  await expect(simon.get("last")).toHaveAttribute("aria-disabled", "true");
  await simon.click("start");
  const longest = (await simon.player.loseAfter(3)).slice(0, 3);
  await simon.click("start");
  const last = await simon.player.loseAfter(1);
  for (const [button, sequence] of Object.entries({ last, longest })) {
    await simon.wait(1_000);
    const pressed = await simon.now();
    await simon.click(button);
    await simon.wait(10_000);
    expect((await simon.eyes.flashes(pressed)).map(({ pad }) => pad)).toEqual(sequence);
  }
});

test("in game 3 colours go out until one is left", async ({ simon }) => {
  const knockOut = async (out) => {
    const [due] = await simon.player.watch();
    expect(out).not.toContain(due);
    const wrong = PADS.find((pad) => pad !== due && !out.includes(pad));
    await simon.player.press(...out, wrong);
    await expect(simon.get("state")).toHaveText(new RegExp(`^${wrong} is out`, "i"));
    await expect(simon.pad(wrong)).toHaveAccessibleName(/, out$/);
    return [...out, wrong];
  };
  const winners = (out) => PADS.filter((pad) => !out.includes(pad)).join(", ");

  await simon.begin("#mode=1978&game=3");
  const three = await knockOut(await knockOut(await knockOut([])));
  expect(await simon.outcome()).toBe("won");
  await expect(simon.get("result")).toContainText(`${winners(three)} wins!`, { ignoreCase: true });
});

test("a slider's knob can be dragged", async ({ simon, page }) => {
  await simon.open("#mode=1978");
  const positions = page.locator("[name=slide-skill]");
  await positions.first().hover();
  await page.mouse.down();
  await positions.nth(2).hover();
  await page.mouse.up();
  expect(await simon.fragment()).toBe("#mode=1978&game=1&skill=3");
});
