// What a player can do with a table: where a run may go, where a tap sends it, and when nothing can.

import {
  COLUMNS,
  dealFault,
  fits,
  follows,
  isWon,
  movable,
  moveFault,
  runLength,
  UNSEEN,
} from "./rules.js";

/** @import { Table } from "../net/messages.js" */
/** @import { Rules } from "./rules.js" */

/** @param {Table} table @param {Rules} rules @param {number} source @param {number} cards */
export const targets = (table, rules, source, cards) =>
  COLUMNS.filter((target) => !moveFault(table, rules, { source, target, cards }));

/**
 * The column to which a tap sends cards. It prefers the longest run of one suit, then a card of
 * another suit, then a gap, and takes the leftmost of equals. Completing a run gives the longest
 * run, so that comes first.
 * @param {Table} table @param {Rules} rules @param {number} source @param {number} cards
 * @returns {number | undefined}
 */
export function bestTarget(table, rules, source, cards) {
  const [head] = table.face_up[source].slice(-cards);
  /** @param {number} target */
  const worth = (target) => {
    const column = table.face_up[target];
    if (!column.length) return -1;
    return follows(head, column[column.length - 1]) ? runLength(column, follows) : 0;
  };
  return targets(table, rules, source, cards).sort((a, b) => worth(b) - worth(a))[0];
}

/** Each number of cards that a column can give up. @param {string[]} cards @param {Rules} rules */
export const lifts = (cards, rules) =>
  Array.from({ length: movable(cards, rules) }, (_, index) => index + 1);

/**
 * Whether any column's whole run can go on another card. Without such a move, a deal is usually
 * next: all that is left is to split runs, or to swap one resting place for another.
 * @param {Table} table @param {Rules} rules
 */
export const hasPlainMove = (table, rules) =>
  table.face_up.some((column, source) => {
    const cards = movable(column, rules);
    const [under, head] = [column.at(-cards - 1), column.at(-cards)];
    if (!head || (under && fits(head, under))) return false;
    return targets(table, rules, source, cards).some((target) => table.face_up[target].length);
  });

/** No move and no deal is legal. @param {Table} table @param {Rules} rules */
export function isStuck(table, rules) {
  if (isWon(table) || !dealFault(table, rules)) return false;
  return table.face_up.every(
    (column, source) =>
      !column.includes(UNSEEN) &&
      lifts(column, rules).every((cards) => !targets(table, rules, source, cards).length),
  );
}
