// Actions that the server has not confirmed, kept in this browser so that they outlive the page.

import { COLUMNS, height } from "../game/rules.js";
import { preferences } from "./preferences.js";

/** @import { Snapshot, Table } from "../net/messages.js" */

/** Practice, the daily deals and a challenge or two can all be waiting at once. */
const GAMES_KEPT = 8;

/** Enough of a table to recognise it later, without storing any card. @param {Table} table */
const outline = (table) => [table.moves, ...COLUMNS.map((column) => height(table, column))].join();

/**
 * Replace what is kept of one game. It takes one line: `race number action@outline ...`.
 * @param {string} race
 * @param {number} number Of the last confirmed action.
 * @param {[string, Table][]} steps Each action after that one, with the table that it leads to.
 */
export function keepUnsent(race, number, steps) {
  const lines = preferences.unsentActions.value;
  const others = lines.filter((line) => !line.startsWith(`${race} `));
  if (steps.length) {
    const written = steps.map(([action, table]) => `${action}@${outline(table)}`);
    others.push([race, number, ...written].join(" "));
  } else if (others.length === lines.length) return;
  preferences.unsentActions.value = others.slice(-GAMES_KEPT);
}

/**
 * The kept actions that the server still lacks. Some may have arrived though their answers did not.
 * If the table is not where those would have left it, the game went on elsewhere, and none is sent.
 * @param {Snapshot} snapshot
 */
export function recallUnsent({ race, number, table }) {
  const line = preferences.unsentActions.value.find((kept) => kept.startsWith(`${race} `)) ?? "";
  const [, confirmed, ...written] = line.split(" ");
  const steps = written.map((step) => step.split("@"));
  const arrived = number - Number(confirmed);
  const mine = arrived === 0 || steps[arrived - 1]?.[1] === outline(table);
  return mine ? steps.slice(arrived).map(([action]) => action) : [];
}
