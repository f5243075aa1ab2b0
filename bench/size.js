// The byte budget, as a row of the table.

import { BUDGET_BYTES, weighFirstVisit } from "../tools/first-visit.js";
import { SITE } from "../tools/site.js";
import { whole } from "../tools/table.js";

/** @type {import("./lab.js").Measure} */
export async function measureSize() {
  const { gzipped } = weighFirstVisit(SITE);
  return [
    {
      measure: "First visit, gzipped",
      result: `${whole(gzipped)} bytes`,
      target: `at most ${whole(BUDGET_BYTES)}`,
      met: gzipped <= BUDGET_BYTES,
    },
  ];
}
