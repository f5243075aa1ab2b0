// What a player presses, and how they reach each phase of a game.

export const PADS = ["green", "red", "yellow", "blue"];
export const KEYS = { green: "q", red: "w", yellow: "a", blue: "s" };

/**
 * Ways to bring a game that has just been started to each of its phases, with the `data-phase` there.
 * They suit any mode that opens with one signal of 400 ms.
 */
export const PHASES = {
  "the countdown": ["countdown", (simon) => simon.wait(1_500)],
  "a signal": ["showing", (simon) => simon.wait(3_200)],
  "the player's turn": ["listening", (simon) => simon.wait(4_500)],
  "a held press": ["between", async (simon) => simon.keyboard.down(KEYS[(await simon.player.watch())[0]])],
  "the gap between rounds": ["between", (simon) => simon.player.play().then(() => simon.wait(800))],
  "the razz": ["between", (simon) => simon.player.slip().then(() => simon.wait(100))],
  "a pause": ["paused", (simon) => simon.wait(3_200).then(() => simon.keyboard.press("p"))],
};
