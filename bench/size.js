// The size alarm, as a row of the table.

import { SIZE_ALARM_BYTES, weighFirstVisit } from "../tools/first-visit.js";
import { SITE } from "../tools/site.js";
import { whole } from "../tools/table.js";

/** @type {import("./lab.js").Measure} */
export async function measureSize() {
  const { gzipped } = weighFirstVisit(SITE);
  return [
    {
      measure: "First visit, gzipped",
      result: `${whole(gzipped)} bytes`,
      target: `at most ${whole(SIZE_ALARM_BYTES)}`,
      met: gzipped <= SIZE_ALARM_BYTES,
    },
  ];
}
