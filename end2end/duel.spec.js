// Duels: a chain of challenge links between people who share nothing else.
// What each link means is tested in core/src/controller/tests and core/src/records/tests.

import { fitShareSheet } from "./support/devices.js";
import { paste, send, storedPlayers, words } from "./support/people.js";
import { actAsIphone } from "./support/quirks.js";
import { fixture } from "./support/storage.js";
import { expect, test } from "./support/test.js";

const story = async (simon) => (await words(simon.page.locator(".info-panel"))).join();
const verdict = (simon) => words(simon.get("result").locator("h2, [data-testid=tally]"));

const rows = (simon) =>
  simon.page
    .locator("[data-duel]")
    .evaluateAll((all) => all.map((row) => `${row.querySelector(".who").textContent} ${row.dataset.duel}`));

/** Opens a link as a chat app does, in a page loaded afresh. */
async function receive(simon, link) {
  await simon.page.goto("about:blank");
  await simon.open(link);
}

/** Answers the move on the board, sets the next one, and returns the message that sends it. */
async function takeTurn(simon, { answer, rematch }) {
  await simon.click("accept");
  await simon.player.loseAfter(answer);
  await simon.click("rematch");
  await simon.player.loseAfter(rematch);
  return send(simon);
}

test("a duel goes five moves with an installed app, whose links all open in other storage first", async ({
  simon: app,
  newProfile,
}) => {
  const [safari, bob] = [
    await newProfile({ permissions: ["clipboard-read", "clipboard-write"] }),
    await newProfile(),
  ];
  async function copyInSafari(link, heading) {
    await receive(safari, link);
    expect(await words(safari.page.getByRole("heading", { level: 2 }))).toEqual([heading]);
    expect(await story(safari)).not.toMatch(/\byou/i);
    await safari.click("copy");
    await expect(safari.page.getByText("Copied.")).toBeVisible();
    return safari.page.evaluate(() => navigator.clipboard.readText());
  }
  async function openInApp(text) {
    await app.dialogs.open("modes");
    await app.click("open-link");
    await paste(app, text);
    await expect(app.dialogs.current).toBeHidden();
  }

  await actAsIphone(app.page, { installed: true });
  await app.begin("?fbclid=abc", { stored: storedPlayers("Ann") });
  await app.player.loseAfter(1);
  const first = await send(app);
  expect(first.link).not.toContain("fbclid");

  await bob.open(first.link, { stored: storedPlayers("Bob") });
  expect(await story(bob)).toMatch(/0–0.*Ann got 1.*Can you get 2\?/);
  const second = await takeTurn(bob, { answer: 2, rematch: 1 });
  await openInApp(await copyInSafari(second.link, "Bob to Ann, 1–0"));
  expect(await story(app)).toMatch(/0–1.*Bob got 1.*You lost the last one, 1 to 2/);
  const third = await takeTurn(app, { answer: 2, rematch: 2 });

  await receive(bob, third.link);
  const fourth = await takeTurn(bob, { answer: 1, rematch: 1 });
  const copied = await copyInSafari(fourth.link, "Bob to Ann, 1–2");
  await openInApp(`${fourth.text.replace(fourth.link, copied.replace("#", "%23"))}.\nYour turn!`);
  expect(await story(app)).toMatch(/2–1.*Bob got 1.*You took the last one, 2 to 1/);
  const fifth = await takeTurn(app, { answer: 2, rematch: 1 });

  await receive(bob, fifth.link);
  await bob.click("accept");
  await bob.player.loseAfter(2);
  expect(await verdict(bob)).toEqual(["2–3", "You beat Ann, 2 to 1"]);
  expect(await safari.storage.all()).toEqual({});
});

test("a claimed move is played and answered, and waits in the list until it has been sent", async ({
  simon,
  page,
}) => {
  await simon.open(fixture("v2/links.json").move_from_eve_after_her_verdict.fragment);
  expect(await words(simon.get("accept"))).toEqual(["I’m Zoë: play"]);
  await simon.click("start");
  await expect(simon.get("announcer")).toContainText("To play this move, press");
  await expect(simon.get("accept")).toHaveCSS("outline-style", "solid");
  expect([await simon.phase(), await simon.focused()]).toEqual(["idle", "start"]);
  await simon.click("accept");
  await simon.player.loseAfter(2);
  expect(await verdict(simon)).toEqual(["1–2", "Eve takes it, 3 to 2"]);
  await simon.click("rematch");
  await simon.player.loseAfter(1);

  await receive(simon, "");
  await simon.click("open-duels");
  for (const error of ["AbortError", undefined]) {
    expect(await rows(simon)).toEqual(["Eve 1–2 send"]);
    const shared = await fitShareSheet(page, error);
    await page.locator("[data-duel] > .button").click();
    await simon.get("send").first().click();
    expect(await shared()).toEqual([await simon.get("share-text").textContent()]);
    await expect(simon.get("share-text")).toContainText("&for=Eve&by=Zo%C3%AB&");
    await simon.dialogs.close();
    await simon.click("open-duels");
  }
  expect(await rows(simon)).toEqual(["Eve 1–2 waiting"]);

  await simon.click("remove-duel");
  await simon.click("remove-duel-cancel");
  await expect(simon.get("remove-duel-confirm")).toHaveCount(0);
  await simon.click("remove-duel");
  await simon.get("remove-duel-confirm").press("Enter");
  await expect.poll(() => rows(simon)).toEqual([]);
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
