// Sums on what a player has seen or heard.

/** The time from each start to the next. */
export function intervals(events) {
  return events.slice(1).map(({ at }, index) => at - events[index].at);
}
