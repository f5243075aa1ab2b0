// Prints what a first visit downloads, and fails if it is over budget.

import { BUDGET_BYTES, weighFirstVisit } from "./first-visit.js";
import { requireSite } from "./site.js";
import { table, whole } from "./table.js";

const { files, gzipped } = weighFirstVisit(requireSite(process.argv[2]));

console.log(
  table(
    ["File", "Bytes", "Gzipped"],
    [
      ...files.map((file) => [file.path, whole(file.bytes), whole(file.gzipped)]),
      ["Total", "", whole(gzipped)],
      ["Budget", "", whole(BUDGET_BYTES)],
    ],
  ),
);

if (gzipped > BUDGET_BYTES) {
  console.error(`A first visit is ${whole(gzipped - BUDGET_BYTES)} bytes over budget.`);
  process.exitCode = 1;
}
