// Duels: a chain of challenge links between people who share nothing else.

import { fitShareSheet } from "./support/devices.js";
import { send, words } from "./support/people.js";
import { expect, test } from "./support/test.js";

const story = async (simon) => (await words(simon.page.locator(".info-panel"))).join();
const verdict = (simon) => words(simon.get("result").locator("h2, [data-testid=tally]"));

/** Opens a link as a chat app does, in a page loaded afresh. */
async function receive(simon, link) {
  await simon.page.goto("about:blank");
  await simon.open(link);
}

const rows = (simon) =>
  simon.page
    .locator("[data-duel]")
    .evaluateAll((all) => all.map((row) => `${row.querySelector(".who").textContent} ${row.dataset.duel}`));

/** Presses the main button of a rival's row in the list. */
async function pick(simon, rival) {
  await simon.page.locator("[data-duel]", { hasText: rival }).locator(".button").click();
}

/** Opens a link and plays its answer and the rematch, each to the given length. */
async function playBoth(simon, link, [answer, rematch]) {
  await receive(simon, link);
  await simon.click("start");
  await simon.player.loseAfter(answer);
  await simon.click("start");
  await simon.player.loseAfter(rematch);
}

test("two duels go on at once, through shared links alone", async ({ simon: ann, newProfile }) => {
  const [bob, raj] = [await newProfile(), await newProfile()];
  await ann.begin("?fbclid=abc", { settings: { name: "Ann" } });
  const lights = await ann.player.loseAfter(2);
  const { link: challenge } = await send(ann);
  expect(challenge).not.toContain("fbclid");

  await bob.open(challenge, { settings: { name: "Bob" } });
  expect(await story(bob)).toMatch(/0–0.*Ann got 2.*Can you get 3\?/);
  await bob.click("accept");
  await bob.player.play(2);
  await bob.reload();
  expect(await words(bob.page.locator(".rival-line"))).toEqual(["0–0Ann got 2"]);
  await bob.click("resume");
  expect(await bob.player.play()).toEqual(lights);
  await bob.player.loseAfter(0);
  expect(await verdict(bob)).toEqual(["1–0", "You beat Ann, 3 to 2"]);
  await bob.click("rematch");
  await bob.player.loseAfter(1);
  const { link: fromBob } = await send(bob);

  await raj.open("", { settings: { name: "Raj" } });
  await playBoth(raj, challenge, [1, 2]);
  const { link: fromRaj } = await send(raj);

  await playBoth(ann, fromBob, [2, 1]);
  await receive(ann, fromRaj);
  await receive(ann, "");
  await ann.click("open-duels");
  expect(await rows(ann)).toEqual(["Raj 1–0 play", "Bob 1–1 send"]);
  await fitShareSheet(ann.page, "AbortError");
  await pick(ann, "Bob");
  await ann.get("send").first().click();
  await ann.dialogs.close();
  await ann.click("open-duels");
  expect(await rows(ann)).toContain("Bob 1–1 send");
  await pick(ann, "Bob");
  const shared = await fitShareSheet(ann.page);
  await ann.get("send").first().click();
  const toBob = (await shared())[0].split("\n").at(-1);
  await ann.dialogs.close();

  await ann.click("open-duels");
  await pick(ann, "Raj");
  await ann.click("accept");
  await ann.player.loseAfter(3);
  await ann.reload();
  const { link: toRaj } = await send(ann);

  await receive(raj, toBob);
  await expect(raj.get("notice")).toContainText("This link is for Bob.");
  await receive(raj, toRaj);
  expect(await story(raj)).toMatch(/0–2.*Waiting for Ann.*You lost the last one, 2 to 3/);
  await receive(bob, toBob.slice(0, -1));
  await expect(bob.get("notice")).toContainText("cut short");
  await receive(bob, toBob);
  expect(await story(bob)).toMatch(/1–1.*Ann got 1.*You lost the last one, 1 to 2/);

  await ann.dialogs.open("scores");
  await expect(ann.get("recent")).toContainText("duel with Raj, 2–0");
  await receive(ann, "");
  await ann.click("open-duels");
  expect(await rows(ann)).toEqual(["Raj 2–0 play", "Bob 1–1 waiting"]);
  await ann.get("remove-duel").last().click();
  await ann.click("remove-duel-cancel");
  await expect(ann.get("remove-duel-confirm")).toHaveCount(0);
  await ann.get("remove-duel").first().click();
  await ann.get("remove-duel-confirm").press("Enter");
  await expect.poll(() => rows(ann)).toEqual(["Bob 1–1 waiting"]);
});

test("a friend's Daily shows before play, and the result ranks the player", async ({
  simon: ann,
  newProfile,
}) => {
  await ann.begin("#mode=daily", { settings: { name: "Ann" } });
  await ann.player.loseAfter(2);
  const bob = await newProfile();
  await bob.open((await send(ann)).link);
  expect(await story(bob)).toContain("Ann got 2");
  await bob.click("start");
  await bob.player.loseAfter(1);
  await expect(bob.get("result")).toContainText("Second of 2 today");
  await expect(bob.get("friends")).toHaveText("Ann 2 You 1");
});

test("a name stays text", async ({ simon, page }) => {
  const name = "<i id=x>{{length}}</i> & Co";
  await simon.open(`#mode=classic&by=${encodeURIComponent(name)}&beat=1&seed=42`);
  expect(await story(simon)).toContain(`${name} got 1`);
  await simon.click("accept");
  await simon.player.loseAfter(2);
  expect(await verdict(simon)).toEqual(["1–0", `You beat ${name}, 2 to 1`]);
  await expect(page.locator("#x")).toHaveCount(0);
});

test("a right-to-left name does not turn its sentence round", async ({ simon, page }) => {
  await page.setViewportSize({ width: 700, height: 1000 });
  await simon.open(`#mode=classic&by=${encodeURIComponent("\u202eשרה!")}&beat=15&seed=42`);
  const lefts = await page.getByRole("heading", { level: 2 }).evaluate(({ firstChild: text }) =>
    ["!", "ש", "got", "5"].map((part) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(part));
      range.setEnd(text, text.data.indexOf(part) + 1);
      return range.getBoundingClientRect().left;
    }),
  );
  expect(lefts).toEqual(lefts.toSorted((one, other) => one - other));
});
