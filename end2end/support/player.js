// What a player presses.

export const PADS = ["green", "red", "yellow", "blue"];
export const KEYS = { green: "q", red: "w", yellow: "a", blue: "s" };
