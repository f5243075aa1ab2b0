// A long history for the page to find.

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
