// Duels: a chain of challenge links between people who share nothing else.

import { send, words } from "./support/people.js";
import { expect, test } from "./support/test.js";

const story = async (simon) => (await words(simon.page.locator(".info-panel"))).join();
const verdict = (simon) => words(simon.get("result").locator("h2, [data-testid=tally]"));

/** Opens a link as a chat app does, in a page loaded afresh. */
async function receive(simon, link) {
  await simon.page.goto("about:blank");
  await simon.open(link);
}

test("a duel runs for three moves through its links alone, with reloads on the way", async ({
  simon: ann,
  newProfile,
}) => {
  const bob = await newProfile();
  await ann.begin("", { settings: { name: "Ann" } });
  const first = await ann.player.loseAfter(2);
  const { link: challenge } = await send(ann);

  await bob.open(challenge, { settings: { name: "Bob" } });
  expect(await story(bob)).toContain("Ann reached 2");
  await bob.click("accept");
  await bob.player.play(2);
  await bob.reload();
  await bob.click("resume");
  expect(await words(bob.get("rival"))).toEqual(["Ann scored 3"]);
  expect(await bob.player.play()).toEqual(first);
  expect(await words(bob.get("rival"))).toEqual(["You passed Ann"]);
  await bob.player.loseAfter(0);
  expect(await verdict(bob)).toEqual(["1–0", "You beat Ann"]);
  await bob.reload();
  expect(await verdict(bob)).toEqual(["1–0", "You beat Ann"]);

  await bob.click("rematch");
  await bob.player.play(2);
  await bob.reload();
  await bob.click("resume");
  const second = await bob.player.loseAfter(1);
  await bob.reload();
  const { link: rematch } = await send(bob);
  expect(rematch).toMatch(/#mode=classic&by=Bob&tally=1-0&last=6-3&beat=6&seed=\d+$/);

  await receive(ann, rematch);
  await ann.reload();
  expect(await story(ann)).toMatch(/0–1.*Bob reached 3.*You lost the last one, 3 to 6/);
  await ann.click("start");
  expect(await ann.player.play(4)).toEqual(second);
  await ann.player.loseAfter(0);
  expect(await verdict(ann)).toEqual(["1–1", "You beat Bob"]);
  await ann.click("rematch");
  await ann.player.loseAfter(2);

  const { link: third } = await send(ann);
  await receive(bob, third);
  expect(await story(bob)).toMatch(/1–1.*Ann reached 2.*You lost the last one, 6 to 10/);
  await bob.click("accept");
  await bob.player.loseAfter(1);
  expect(await verdict(bob)).toEqual(["1–2", "Ann takes it"]);

  await receive(bob, third);
  await bob.click("more");
  await bob.click("retry");
  await bob.player.loseAfter(3);
  await expect(bob.get("tally")).toHaveText("1–2");
  await expect(bob.get("result")).toContainText("Only your first go takes a point.");
});

test("a name stays text", async ({ simon, page }) => {
  const name = "<i id=x>{{length}}</i> & Co";
  await simon.open(`#mode=classic&by=${encodeURIComponent(name)}&beat=1&seed=42`);
  expect(await story(simon)).toContain(`${name} reached 1`);
  await simon.click("accept");
  await simon.player.loseAfter(2);
  expect(await verdict(simon)).toEqual(["1–0", `You beat ${name}`]);
  await expect(page.locator("#x")).toHaveCount(0);
});

test("a right-to-left name does not turn its sentence round", async ({ simon, page }) => {
  await page.setViewportSize({ width: 700, height: 1000 });
  await simon.open(`#mode=classic&by=${encodeURIComponent("\u202eשרה!")}&beat=15&seed=42`);
  const lefts = await page.getByRole("heading", { level: 2 }).evaluate(({ firstChild: text }) =>
    ["!", "ש", "reached", "5"].map((part) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(part));
      range.setEnd(text, text.data.indexOf(part) + 1);
      return range.getBoundingClientRect().left;
    }),
  );
  expect(lefts).toEqual(lefts.toSorted((one, other) => one - other));
});
