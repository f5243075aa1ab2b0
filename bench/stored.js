// Stored games for the page to find: a long history, and a game that is far advanced.

const PADS = "gryb";

/**
 * Runs in the page, and stores a game of Classic for each of the last `count` hours.
 * @param {{ count: number, best: number }} history
 */
export function storeGames({ count, best }) {
  for (let i = 1; i <= count; i++) {
    const at = Date.now() - i * 3_600_000;
    const id = at.toString(36).padStart(9, "0") + i.toString(36).padStart(5, "0");
    const score = (i * 7) % (best + 1);
    const longest = Math.floor((Math.sqrt(8 * score + 1) - 1) / 2);
    const day = new Date(at).toISOString().slice(0, 10);
    const game = { v: 1, mode: "classic", at, day, score, longest, outcome: "lost", ranked: score };
    localStorage.setItem(`simon:game:${id}`, JSON.stringify(game));
  }
}

/**
 * The key and value of a Classic game with seed 0, paused after `rounds`. docs/data.md has the format.
 * @param {number} rounds
 */
export function pausedClassic(rounds) {
  const sequence = deal(rounds);
  let record = "1.classic.0.";
  for (let length = 1; length <= rounds; length++) {
    const interval = [1000, 800, 600, 400][Math.min(3, Math.floor((length - 1) / 4))];
    const wait = (length === 1 ? 3000 : 1000) + length * interval;
    record += `${wait}${[...sequence.slice(0, length)].join("90u210")}90u`;
  }
  const [at, score] = [Date.now(), (rounds * (rounds + 1)) / 2];
  const id = `${at.toString(36).padStart(9, "0")}00000`;
  const day = new Date(at).toISOString().slice(0, 10);
  const summary = { v: 1, mode: "classic", at, day, score, longest: rounds, outcome: "ended", ranked: score };
  const game = { v: 1, id, summary, record: `${record}0p0z`, known: false, players: [""], challenge: null };
  return [`simon:run:${id}`, JSON.stringify(game)];
}

/**
 * The pad letters that seed 0 deals: xoshiro128++, seeded by SplitMix64. The page refuses a wrong record.
 * @param {number} count
 */
function deal(count) {
  const wrap = (/** @type {bigint} */ value) => BigInt.asUintN(64, value);
  const seeds = [1n, 2n].map((step) => {
    let mixed = wrap(step * 0x9e3779b97f4a7c15n);
    mixed = wrap((mixed ^ (mixed >> 30n)) * 0xbf58476d1ce4e5b9n);
    mixed = wrap((mixed ^ (mixed >> 27n)) * 0x94d049bb133111ebn);
    return mixed ^ (mixed >> 31n);
  });
  const state = new Uint32Array(BigUint64Array.from(seeds).buffer);
  const rotate = (/** @type {number} */ value, /** @type {number} */ by) =>
    (value << by) | (value >>> (32 - by));
  return Array.from({ length: count }, () => {
    const output = rotate(state[0] + state[3], 7) + state[0];
    const shifted = state[1] << 9;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = rotate(state[3], 11);
    return PADS[output >>> 30];
  }).join("");
}
