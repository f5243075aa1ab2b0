// A walk through every kind of screen and dialog. Each tour calls `look(name)` wherever it stops, and works
// each control with `press`, which takes a test id or a locator.

import { paste, storedPlayers } from "./people.js";
import { actAsIphone } from "./quirks.js";
import { fixture, storedGames } from "./storage.js";

const players = storedPlayers("Sam", "Ελένη Παππά", "שרה", "Leonardo");
const history = storedGames([
  ...Array.from({ length: 24 }, (_, game) => ({ longest: 5 + (game % 11), score: 15 + 11 * (game % 11) })),
  { mode: "daily", day: "2026-01-19" },
]);

/** Names that take more room than most. */
export const LONG_NAMES = ["Grandma Josephine", "Leonardo Montgomery"];

const [RECEIVER, SENDER] = LONG_NAMES;
const links = fixture("v2/links.json");

/** A link's `check` leaves out its names, so they can be changed. */
const strangersMove = links.move_from_eve_after_her_verdict.fragment.replace(
  /for=.*&by=\w+/,
  `for=${encodeURIComponent(RECEIVER)}&by=${encodeURIComponent(SENDER)}`,
);

/** An export of one player, who has won the task below. */
const othersExport = JSON.stringify(fixture("v1-quick/export.json")).replaceAll('"Ann"', `"${SENDER}"`);
const setTask = "#mode=practice&to=2&seed=42";

/** The screens that bring links and scores from another browser. It starts with empty storage. */
export async function arrivals(simon, look, press) {
  const installed = await actAsIphone(simon.page, { installed: true });
  await simon.open();
  await look("an unused installed app");
  await press("played-before");
  await look("Played before?");
  await simon.dialogs.close();
  await simon.follow(strangersMove);
  await look("somebody's duel");

  await installed.dispose();
  await simon.open("?tab#mode=classic", { stored: { ...storedPlayers(RECEIVER), ...history } });
  // The export's first game began at the tests' starting time, so one begun then would get the same id.
  await simon.wait(1_000);
  await press("start");
  await simon.player.loseAfter(1);
  await simon.get("keep-copy").waitFor();
  await look("the notice about keeping scores");
  await press("dismiss");
  await press("open-modes");
  await press("open-link");
  await look("Open a link");
  await paste(simon, othersExport);
  await simon.get("same-player").waitFor();
  await look("an import's report");
  await simon.get("same-player").selectOption({ index: 1 });
  await simon.dialogs.close();
  await press("open-settings");
  await press("open-players");
  await press("edit-player");
  await simon.get("separate-player").waitFor();
  await look("Edit, with Separate");
  await simon.dialogs.close();
  await simon.follow(setTask);
  await simon.get("next").waitFor();
  await look("a set task that has been won");
}

export const TOURS = {
  arrivals,

  async Classic(simon, look, press) {
    await simon.open();
    await look("idle");
    await press("start");
    await look("countdown");
    await simon.player.play(2);
    await simon.player.watch();
    await look("turn");
    await press("pause");
    await look("paused");
    await press("resume");
    await simon.player.loseAfter(1);
    await look("new best");
    await press("share");
    await look("Share");
    await simon.dialogs.fill({ share: "picture" });
    await simon.page.locator(".picture[src]").waitFor();
    await look("Share, at the picture");
  },

  async "a regular's games"(simon, look, press) {
    await simon.open("#mode=classic", { stored: history });
    await look("the pace switch");
    await press("start");
    await simon.player.loseAfter(9);
    await look("a result with its track");
    await press("more");
    await look("More");
    await simon.dialogs.close();
    await press("practise");
    await look("a drill's countdown");
    await simon.player.watch();
    await look("a drill's turn");
    await press("pause");
    await look("a drill, paused");
    await press("resume");
    await simon.player.play();
    await simon.until("over");
    await look("a drill's result");
    await simon.follow("#mode=practice&to=1");
    await press("start");
    await simon.player.play();
    await simon.until("over");
    await look("a task won");
    await simon.follow("#mode=classic&pace=quick&seed=42");
    await press("start");
    await simon.player.play(2);
    await simon.until("over");
    await look("out of time, on known lights");
  },

  async "the Daily and a duel"(simon, look, press) {
    await simon.open("#mode=daily", { stored: history });
    await look("Daily");
    await press("start");
    await simon.player.loseAfter(1);
    await look("Daily's result");
    await press("share");
    await look("Share, with the Daily's key");
    await simon.dialogs.close();
    await simon.follow("#mode=classic&by=Leonardo&tally=12-10&last=11-9&beat=1&seed=42");
    await look("challenge");
    await press("accept");
    await simon.player.play(2);
    await look("rival passed");
    await simon.player.loseAfter(0);
    await look("duel's result");
    await press("rematch");
    await simon.player.watch();
    await press("pause");
    await look("rematch paused");
    await press("resume");
    await simon.player.loseAfter(1);
    await look("move to send");
    await simon.follow("#mode=daily&day=2026-01-20&by=Leonardo&id=0mkfedmo000007&got=11");
    await simon.follow(
      "#mode=daily&day=2026-01-20&by=Grandma%20Josephine&id=0mkfedmo000008&assisted=1&got=4",
    );
    await look("Daily among friends");
    await simon.follow("#mode=classic");
    await look("move owed");
    await press("open-duels");
    await press("remove-duel");
    await press("open-link");
    await look("Duels");
  },

  async Party(simon, look, press) {
    await simon.open("#mode=party&players=4&timer=1", { stored: players });
    await look("seats");
    await press("start");
    for (let seat = 0; seat < 3; seat++) {
      await simon.player.slip();
      await simon.wait(5_000);
      if (seat === 0) await look("hand-over");
      await press("ready");
    }
    await simon.player.watch();
    await look("turn");
    await simon.player.play();
    await simon.until("over");
    await look("podium");
  },

  async "Encore and 1978"(simon, look, press) {
    await simon.open("#mode=encore&strict=2");
    await look("switched off, with a notice");
    await press("dismiss");
    await press("power");
    await press("start");
    await simon.player.watch();
    await simon.reload();
    await look("Encore paused");
    await press("resume");
    await simon.player.watch();
    await look("Encore's turn");
    await simon.follow("#mode=1978&skill=2");
    await press("start");
    await simon.player.loseAfter(1);
    await look("1978's result");
  },

  async "the other games"(simon, look, press) {
    await simon.begin("#mode=practice&from=24&to=30&group=3&lives=5&clock=1&pads=3&pace=fast");
    await simon.player.slip();
    await look("Practice's slip");
    await simon.until("over");
    await look("Practice's result");
    await simon.follow("#mode=twist&twist=rewind");
    await press("start");
    await simon.player.watch();
    await look("Rewind's turn");
    await simon.follow("#mode=goal");
    await press("start");
    await simon.player.watch();
    await look("Goal's turn");
    await simon.player.loseAfter(1);
    await look("Goal's result");
    await simon.follow(fixture("v1/links.json").replays.find(({ mode }) => mode === "span").fragment);
    await press("start");
    await simon.until("over");
    await look("Span's replay");
  },

  async dialogs(simon, look, press) {
    const unfold = () =>
      simon.page.locator("details").evaluateAll((all) => all.map((it) => it.toggleAttribute("open", true)));
    await simon.open("#mode=classic", { stored: { ...players, ...history } });
    await press("open-modes");
    await look("the picker");
    await press(simon.dialogs.tile("practice"));
    await unfold();
    await look("the picker, at Practice");
    await simon.dialogs.field("from").fill("120");
    await look("the picker, with a bad number");
    await press("picker-back");
    await press(simon.dialogs.tile("1978"));
    await look("the picker, at 1978");
    await simon.dialogs.close();
    for (const name of ["scores", "help"]) {
      await press(`open-${name}`);
      await unfold();
      if (name === "scores") await press("more-games");
      await look(name);
      await simon.dialogs.close();
    }
    await press("open-settings");
    await press("erase");
    await look("settings");
    await press("open-players");
    for (const button of ["add-player", "edit-player", "remove-player"]) await press(button);
    await look("players");
  },
};
