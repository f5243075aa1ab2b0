// Prints what a first visit downloads, and fails if it sets off the size alarm.

import { SIZE_ALARM_BYTES, weighFirstVisit } from "./first-visit.js";
import { requireSite } from "./site.js";
import { table, whole } from "./table.js";

const { files, gzipped } = weighFirstVisit(requireSite(process.argv[2]));

console.log(
  table(
    ["File", "Bytes", "Gzipped"],
    [
      ...files.map((file) => [file.path, whole(file.bytes), whole(file.gzipped)]),
      ["Total", "", whole(gzipped)],
      ["Alarm", "", whole(SIZE_ALARM_BYTES)],
    ],
  ),
);

if (gzipped > SIZE_ALARM_BYTES) {
  console.error(`A first visit is ${whole(gzipped - SIZE_ALARM_BYTES)} bytes over the size alarm.`);
  process.exitCode = 1;
}
