// The main thread's work for a rename and for a merge, with 1,000 Parties stored against none.

import { storedGames, storedPlayers } from "../tools/drive/storage.js";
import { compare } from "./figures.js";
import { interleave, mainThreadMeter, STILL_PHONE, settle } from "./lab.js";

/** Two medians of the same work differ by less than this. */
const LEVEL = 1.25;

/** @type {import("./lab.js").Measure} */
export async function measurePlayers(lab) {
  const [none, many] = await interleave(lab, [0, 1000], (parties) => renameAndMerge(lab, parties));
  return /** @type {const} */ (["rename", "merge"]).map((action) => {
    const { result, ratio } = compare(
      many.map((run) => run[action]),
      none.map((run) => run[action]),
    );
    return {
      measure: `A ${action}, 1,000 Parties against none`,
      result,
      target: `at most ${LEVEL}×`,
      met: ratio <= LEVEL,
    };
  });
}

/**
 * Kit, who sat in every Party, becomes Katherine and is then merged into Mum.
 * @param {import("./lab.js").Lab} lab
 * @param {number} parties
 */
async function renameAndMerge(lab, parties) {
  const players = storedPlayers("Mum", "Kit", "Gran");
  const [, kit, gran] = Object.values(players);
  const party = {
    mode: "party-2-1-0",
    outcome: "won",
    ranked: undefined,
    name: "Kit",
    player: kit.id,
    leader: kit.id,
    seats: [kit, gran].map(({ id, name }) => ({ player: [id, name] })),
  };
  const stored = { ...players, ...storedGames(Array(parties).fill(party)) };
  const simon = await lab.newSimon(STILL_PHONE);
  const { page, keyboard } = simon;
  await simon.open(`${lab.site}#mode=classic`, { stored, settings: { player: kit.id } });
  // Games that the page had rejected would cost it nothing.
  if (await simon.get("notice").isVisible()) throw new Error(`${await simon.get("notice").textContent()}`);
  const busyDuring = await mainThreadMeter(page);

  for (const button of ["open-settings", "open-players", "edit-player"]) await simon.click(button);
  await page.getByRole("dialog").getByLabel("Name", { exact: true }).selectText();
  await settle();
  const rename = await busyDuring(async () => {
    await keyboard.insertText("Katherine");
    await keyboard.press("Enter");
    await settle();
  });
  await page.locator("[data-player=Katherine]").waitFor();

  await simon.click("merge-player");
  const mum = await simon.get("merge-into").locator("option", { hasText: "Mum" }).elementHandle();
  await simon.get("merge-into").selectOption(mum);
  await simon.get("merge-player-confirm").focus();
  await settle();
  const merge = await busyDuring(() => keyboard.press("Enter").then(settle));
  await page.locator("[data-player=Katherine]").waitFor({ state: "detached" });
  return { rename, merge };
}
