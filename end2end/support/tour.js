// A walk through every kind of screen and dialog. Each tour calls `look(name)` wherever it stops.

import { storedPlayers } from "./people.js";
import { fixture, storedGames } from "./storage.js";

const players = storedPlayers("Sam", "Ελένη Παππά", "שרה", "Leonardo");
const history = storedGames([
  ...Array.from({ length: 24 }, (_, game) => ({ longest: 5 + (game % 11), score: 15 + 11 * (game % 11) })),
  { mode: "daily", day: "2026-01-19" },
]);

export const TOURS = {
  async Classic(simon, look) {
    await simon.open();
    await look("idle");
    await simon.click("start");
    await look("countdown");
    await simon.player.play(2);
    await simon.player.watch();
    await look("turn");
    await simon.click("pause");
    await look("paused");
    await simon.click("resume");
    await simon.player.loseAfter(1);
    await look("new best");
    await simon.click("share");
    await simon.get("share-replay").waitFor();
    await look("Share");
  },

  async "a regular's games"(simon, look) {
    await simon.open("#mode=classic", { stored: history });
    await look("the pace switch");
    await simon.click("start");
    await simon.player.loseAfter(9);
    await look("a result with its track");
    await simon.click("more");
    await look("More");
    await simon.dialogs.close();
    await simon.click("practise");
    await look("a drill's countdown");
    await simon.player.watch();
    await simon.click("pause");
    await look("a drill, paused");
    await simon.click("resume");
    await simon.player.play();
    for (let life = 0; life < 3; life++) await simon.player.slip();
    await simon.until("over");
    await look("a drill's result");
    await simon.follow("#mode=practice&to=1");
    await simon.click("start");
    await simon.player.play();
    await simon.until("over");
    await look("a task won");
    await simon.follow("#mode=classic&pace=quick&seed=42");
    await simon.click("start");
    await simon.player.play(2);
    await simon.until("over");
    await look("out of time, on known lights");
  },

  async "the Daily and a duel"(simon, look) {
    await simon.open("#mode=daily", { stored: history });
    await look("Daily");
    await simon.click("start");
    await simon.player.loseAfter(1);
    await look("Daily's result");
    await simon.follow("#mode=classic&by=Leonardo&tally=12-10&last=11-9&beat=1&seed=42");
    await look("challenge");
    await simon.click("accept");
    await simon.player.play(2);
    await look("rival passed");
    await simon.player.loseAfter(0);
    await look("duel's result");
    await simon.click("rematch");
    await simon.player.watch();
    await simon.click("pause");
    await look("rematch paused");
    await simon.click("resume");
    await simon.player.loseAfter(1);
    await look("move to send");
    await simon.follow("#mode=daily&digits=2&day=2026-01-20&by=Leonardo&id=0mkfedmo000007&got=11");
    await look("Daily among friends");
    await simon.follow("#mode=classic");
    await look("move owed");
    await simon.click("open-duels");
    await simon.click("remove-duel");
    await look("Duels");
  },

  async Party(simon, look) {
    await simon.open("#mode=party&players=4&timer=1", { stored: players });
    await look("seats");
    await simon.click("start");
    for (let seat = 0; seat < 3; seat++) {
      await simon.player.slip();
      await simon.wait(5_000);
      if (seat === 0) await look("hand-over");
      await simon.click("ready");
    }
    await simon.player.watch();
    await look("turn");
    await simon.player.play();
    await simon.until("over");
    await look("podium");
  },

  async "Encore and 1978"(simon, look) {
    await simon.open("#mode=encore&strict=2");
    await look("switched off, with a notice");
    await simon.click("dismiss");
    await simon.click("power");
    await simon.click("start");
    await simon.player.watch();
    await simon.reload();
    await look("Encore paused");
    await simon.click("resume");
    await simon.player.watch();
    await look("Encore's turn");
    await simon.follow("#mode=1978&skill=2");
    await simon.click("start");
    await simon.player.loseAfter(1);
    await look("1978's result");
  },

  async "the other games"(simon, look) {
    await simon.begin("#mode=practice&from=24&to=30&group=3&lives=5&clock=1&pads=3&pace=fast");
    await simon.player.slip();
    await look("Practice's slip");
    await simon.until("over");
    await look("Practice's result");
    await simon.follow("#mode=twist&twist=rewind");
    await simon.click("start");
    await simon.player.watch();
    await look("Rewind's turn");
    await simon.follow("#mode=goal");
    await simon.click("start");
    await simon.player.watch();
    await look("Goal's turn");
    await simon.player.loseAfter(1);
    await look("Goal's result");
    await simon.follow(fixture("v1/links.json").replays.find(({ mode }) => mode === "span").fragment);
    await simon.click("start");
    await simon.until("over");
    await look("Span's replay");
  },

  async dialogs(simon, look) {
    const unfold = () =>
      simon.page.locator("details").evaluateAll((all) => all.map((it) => it.toggleAttribute("open", true)));
    await simon.open("#mode=classic", { stored: { ...players, ...history } });
    await simon.dialogs.open("modes");
    await look("the picker");
    await simon.dialogs.pick("practice");
    await unfold();
    await look("the picker, at Practice");
    await simon.dialogs.pick("1978");
    await look("the picker, at 1978");
    await simon.dialogs.close();
    for (const name of ["scores", "help"]) {
      await simon.dialogs.open(name);
      await unfold();
      await look(name);
      await simon.dialogs.close();
    }
    await simon.dialogs.open("settings");
    await simon.click("erase");
    await look("settings");
    await simon.click("open-players");
    for (const button of ["add-player", "edit-player", "remove-player"]) await simon.click(button);
    await look("players");
  },
};
