// Scores, and the player's data going in and out through Settings.

import { storedPlayers } from "./support/people.js";
import { fixture, storedGames } from "./support/storage.js";
import { expect, test } from "./support/test.js";

const EXPORT = JSON.stringify(fixture("v1/export.json"));

async function openScores(simon, stored) {
  await simon.open("", { stored });
  await simon.dialogs.open("scores");
}

async function openSettings(simon, stored) {
  await simon.open("", { stored });
  await simon.dialogs.open("settings");
}

/** From Settings: reads something in Scores, and comes back. */
async function inScores(simon, read) {
  await simon.dialogs.close();
  await simon.dialogs.open("scores");
  const reading = await read();
  await simon.dialogs.close();
  await simon.dialogs.open("settings");
  return reading;
}

test("with no games, it invites a first", async ({ simon }) => {
  await openScores(simon);
  await simon.click("first-game");
  await expect(simon.dialogs.current).toBeHidden();
  await expect(simon.get("start")).toBeFocused();
});

test("it lists the top ten and every game by length, and gives its chart as text", async ({ simon }) => {
  const lengths = [5, 12, 1, 8, 3, 10, 7, 2, 11, 4, 9, 6];
  const game = (longest) => ({ longest, score: (longest * (longest + 1)) / 2, name: "Annie" });
  const figures = async (list) => (await simon.dialogs.rows(list)).map(({ figure }) => figure);
  await openScores(simon, { ...storedPlayers("Ann"), ...storedGames(lengths.map(game)) });
  await expect(simon.get("statistics")).toContainText(/12\s+longest.*All games \(12\)/);
  await expect(simon.get("progress-chart")).toContainText(lengths.join(", "));
  expect(await figures("high-scores")).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
  expect((await simon.dialogs.rows("high-scores"))[0].text).toMatch(/Jan.*2026.*Ann · 78 points$/);
  expect(await figures("recent")).toEqual(lengths.slice(2).reverse());
  await simon.click("more-games");
  expect(await figures("recent")).toEqual(lengths.toReversed());
});

test("export, erase and import give identical statistics, and spare other apps' keys", async ({ simon }) => {
  const readStatistics = () => inScores(simon, () => simon.dialogs.statistics());
  await openSettings(simon, { ...fixture("v1/storage.json"), "simonsays:score": "7" });
  const statistics = await readStatistics();
  expect(Object.keys(statistics)).toHaveLength(9);
  const file = await simon.dialogs.download("export-json");
  expect(file.name).toBe("simon-2026-01-20.json");

  const stored = await simon.storage.all();
  await simon.click("erase");
  await simon.click("erase-cancel");
  expect(await simon.storage.all()).toEqual(stored);
  await simon.click("erase");
  await simon.click("erase-confirm");
  expect(await simon.storage.all()).toEqual({ "simonsays:score": "7" });
  expect(await readStatistics()).toEqual({ classic: expect.stringContaining("No games here yet") });

  expect(await simon.dialogs.import(file.bytes)).toMatch(/^Added 10 games. Added 1 paused game./);
  expect(await readStatistics()).toEqual(statistics);
  const imported = await simon.storage.all();
  expect(await simon.dialogs.import(file.bytes)).toBe("Added 0 games. You already had 10 games.");
  expect(await simon.storage.all()).toEqual(imported);
});

test("an export saved again as UTF-16 with CRLF is imported with its letters", async ({ simon }) => {
  await openSettings(simon, {});
  const edited = `\ufeff${JSON.stringify(JSON.parse(EXPORT), null, 4).replaceAll("\n", "\r\n")}`;
  expect(await simon.dialogs.import(Buffer.from(edited, "utf16le"))).toMatch(
    /^Added 10 games. Added 1 paused game.*Zoë/s,
  );
});

test("an export saved again as Windows-1252 is imported, with a word about its letters", async ({
  simon,
}) => {
  await openSettings(simon, {});
  const report = await simon.dialogs.import(Buffer.from(EXPORT.replaceAll("李", "?"), "latin1"));
  expect(report).toMatch(/^Added 10 games.*garbled/s);
});

test("a file that cannot be imported is refused with the cause, and changes nothing", async ({ simon }) => {
  await openSettings(simon, storedGames([{}]));
  const stored = await simon.storage.all();
  for (const [cause, content] of Object.entries({
    "is cut short": EXPORT.slice(0, -200),
    "is the CSV": (await simon.dialogs.download("export-csv")).bytes,
    "is over the limit of 20 MB": Buffer.alloc(20_000_001, " "),
  })) {
    expect(await simon.dialogs.import(content)).toMatch(new RegExp(`${cause}.*Nothing was changed`));
  }
  expect(await simon.storage.all()).toEqual(stored);
});
