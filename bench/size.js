// The bytes of a first visit.

import { weighFirstVisit } from "../tools/first-visit.js";
import { SITE } from "../tools/site.js";
import { whole } from "../tools/table.js";

/** @type {import("./lab.js").Measure} */
export async function measureSize() {
  const { gzipped } = weighFirstVisit(SITE);
  return [{ measure: "First visit, gzipped", result: `${whole(gzipped / 1000)} KB` }];
}
