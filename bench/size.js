// The bytes of a first visit.

import { weighFirstVisit } from "../tools/first-visit.js";
import { whole } from "../tools/table.js";

/** @type {import("./lab.js").Measure} */
export async function measureSize(lab) {
  const { gzipped } = weighFirstVisit(lab.folder);
  return [{ measure: "First visit, gzipped", result: `${whole(gzipped / 1000)} KB` }];
}
