// The main thread's work for opening a duel's link and for finishing its game, with 100 duels stored against 10.

import { FakeClockDriver, stopClock } from "../tools/drive/driver.js";
import { idAt, playerId, storedGames, storedPlayers } from "../tools/drive/storage.js";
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

  const lastGame = idAt(BEGINNING + EXCHANGES * 60_000 + 30_000);
  const move = `duel=${idAt(BEGINNING)}&move=${2 * EXCHANGES + 1}&re=${lastGame}&for=Ann&by=Rival0`;
  const link = `#mode=classic&id=${idAt(Date.parse(NOW))}&${move}&tally=${EXCHANGES}-${EXCHANGES}&last=10-6&beat=3&seed=42`;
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
  const duel = idAt(began);
  const rival = `Rival${index}`;
  const exchanges = Array.from({ length: EXCHANGES }, (_, done) => {
    const at = began + (done + 1) * 60_000;
    const number = 2 * done + 1;
    const move = { game: idAt(at, 1), seed: index * 1000 + number, score: 3, assisted: false };
    const tallyBefore = { points: [done, done] };
    const tallyAfter = { points: [done + 1, done], last: [6, 3] };
    const part = { duel, number, rival, score: 6 };
    const answer = {
      at,
      name: "Ann",
      ranked: undefined,
      mark: "known",
      seed: move.seed,
      duel: { ...part, tally: tallyBefore, answers: move },
    };
    const reply = { at: at + 30_000, name: "Ann", duel: { ...part, tally: tallyAfter } };
    return { number, move, tallyBefore, tallyAfter, answer, reply };
  });
  const { number, move, tallyBefore, tallyAfter, reply } = exchanges[EXCHANGES - 1];
  return {
    ...storedGames(exchanges.flatMap(({ answer, reply }) => [answer, reply])),
    [`simon:duel:${duel}`]: {
      v: 2,
      uid: duel,
      id: duel,
      player: playerId(0),
      mode: "classic",
      rival,
      claimed: "",
      number: number + 1,
      tally: tallyAfter,
      state: { sent: { game: idAt(reply.at), seed: move.seed + 1, score: 6, assisted: false } },
      day: new Date(reply.at).toISOString().slice(0, 10),
      link: { message: { move: [{ duel, number }, move] }, tally: tallyBefore, by: rival, to: "Ann" },
      game: idAt(reply.at),
    },
  };
}
