// The main thread's work for opening a duel's link and for finishing its game, with 100 duels stored against 10.

import { FakeClockDriver, stopClock } from "../tools/drive/driver.js";
import { idAt, storedGames, storedPlayers } from "../tools/drive/storage.js";
import { anotherPad } from "../tools/drive/watch-pads.js";
import { compare } from "./figures.js";
import { interleave, mainThreadMeter, STILL_PHONE, settle } from "./lab.js";

/** The player has answered one of the rival's moves and sent one back in each exchange, which is two games. */
const EXCHANGES = 50;
const BEGINNING = Date.parse("2026-01-10T12:00:00Z");
const NOW = "2026-01-20T12:00:00Z";
/** The slip's tone and the ending's lights are over by then. */
const ENDING_MS = 5_000;
const MOST_GROWTH = 1.5;

/** @type {import("./lab.js").Measure} */
export async function measureDuels(lab) {
  const [few, many] = await interleave(lab, [10, 100], (duels) => answerMove(lab, duels));
  const actions = /** @type {const} */ ([
    ["opening", "Opening a duel's link"],
    ["finishing", "Finishing a duel's game"],
  ]);
  return actions.map(([action, name]) => {
    const { result, ratio } = compare(
      many.map((run) => run[action]),
      few.map((run) => run[action]),
    );
    return {
      measure: `${name}, 100 duels of 100 games against 10`,
      result,
      target: `at most ${MOST_GROWTH}×`,
      met: ratio <= MOST_GROWTH,
    };
  });
}

/**
 * Opens the next move of the first duel, and loses it.
 * @param {import("./lab.js").Lab} lab
 * @param {number} count
 */
async function answerMove(lab, count) {
  const page = await lab.newPage(STILL_PHONE);
  await stopClock(page.context(), NOW);
  const simon = await FakeClockDriver.on(page);
  const duels = Array.from({ length: count }, (_, index) => storedDuel(index));
  await simon.open(`${lab.site}#mode=classic`, { stored: Object.assign(storedPlayers("Ann"), ...duels) });
  // Values that the page had rejected would cost it nothing.
  if (await simon.get("notice").isVisible()) throw new Error(`${await simon.get("notice").textContent()}`);
  const busyDuring = await mainThreadMeter(page);

  const move = `duel=${idAt(BEGINNING)}&move=${2 * EXCHANGES + 1}&for=Ann&by=Rival0`;
  const link = `#mode=classic&digits=2&${move}&tally=${EXCHANGES}-${EXCHANGES}&last=10-6&beat=3&seed=42`;
  await settle();
  const opening = await busyDuring(() => simon.follow(link).then(settle));

  await simon.click("accept");
  const [first] = await simon.player.watch();
  await settle();
  const finishing = await busyDuring(async () => {
    await simon.player.press(anotherPad(first));
    await simon.wait(ENDING_MS);
    await settle();
  });
  await simon.get("rematch").waitFor();
  // A link that had begun another duel would have left this one waiting.
  await simon.click("more");
  await simon.click("open-duels");
  await page.locator("[data-duel=play]").waitFor();
  const waiting = await page.locator("[data-duel=waiting]").count();
  if (waiting !== count - 1)
    throw new Error(`${waiting} of ${count} duels are waiting after one was answered`);
  return { opening, finishing };
}

/**
 * A duel that waits for the rival's move, with its games. The player has won each answer, and the rival each reply.
 * @param {number} index
 */
function storedDuel(index) {
  const began = BEGINNING + index * 3_600_000;
  const [duel, rival] = [idAt(began), `Rival${index}`];
  const exchanges = Array.from({ length: EXCHANGES }, (_, done) => {
    const [at, number] = [began + (done + 1) * 60_000, 2 * done + 1];
    const seed = index * 1000 + number;
    const challenge = { score: 3, by: rival, tally: [done, done], duel, number };
    const position = { rival, tally: [done + 1, done], last: [6, 3], duel, number };
    const answer = {
      at,
      name: "Ann",
      ranked: undefined,
      mark: "known",
      duel: { answer: { seed, challenge } },
    };
    const reply = { at: at + 30_000, name: "Ann", duel: { rematch: position } };
    return { seed, challenge, position, answer, reply };
  });
  const { seed, challenge, position, reply } = exchanges[EXCHANGES - 1];
  return {
    ...storedGames(exchanges.flatMap(({ answer, reply }) => [answer, reply])),
    [`simon:duel:${duel}`]: {
      v: 1,
      uid: duel,
      mode: "classic",
      state: { sent: { seed: seed + 1, score: 6, assisted: false } },
      position: { ...position, number: position.number + 1 },
      day: new Date(reply.at).toISOString().slice(0, 10),
      seed,
      link: challenge,
      game: idAt(reply.at),
    },
  };
}
