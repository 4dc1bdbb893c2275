// The table in words, for screen readers, hints and refusals.

import { follows, RUNS_TO_WIN, readMove, runLength, score, UNSEEN } from "./rules.js";

/** @import { Table } from "../messages.js" */

/** @type {Readonly<Record<string, string>>} */
const NAMES = Object.freeze({
  A: "Ace",
  T: "10",
  J: "Jack",
  Q: "Queen",
  K: "King",
  S: "spades",
  H: "hearts",
  D: "diamonds",
  C: "clubs",
});

/** @param {string} card */
export const nameCard = (card) =>
  card === UNSEEN ? "turning card" : `${NAMES[card[0]] ?? card[0]} of ${NAMES[card[1]]}`;

/** Each run is said by its ends: "9 through 5 of hearts". @param {string[]} cards @returns {string} */
export function nameCards(cards) {
  const length = runLength(cards, follows);
  const [[rank]] = cards.slice(-length);
  const last = nameCard(cards[cards.length - 1]);
  const run = length > 1 ? `${NAMES[rank] ?? rank} through ${last}` : last;
  return length < cards.length ? `${nameCards(cards.slice(0, -length))}, ${run}` : run;
}

/** @param {Table} table @param {number} column */
export function describeColumn(table, column) {
  const cards = table.face_up[column];
  const backs = table.face_down[column] ? `${table.face_down[column]} face down, ` : "";
  return `Column ${column + 1}: ${backs}${cards.length ? nameCards(cards) : "empty"}`;
}

/** @param {Table} table */
export const describeEnds = (table) =>
  table.face_up
    .map(
      (cards, column) => `${column + 1}, ${cards.length ? nameCards(cards.slice(-1)) : "empty"}.`,
    )
    .join(" ");

/** An action that is still to be played. @param {Table} table @param {string} action */
export function describeHint(table, action) {
  const move = readMove(action);
  if (!move) return action === "deal" ? "Deal a new row." : "Undo your last move.";
  const cards = nameCards(table.face_up[move.source].slice(-move.cards));
  const onto = table.face_up[move.target].at(-1);
  const where = onto ? `onto the ${nameCard(onto)}` : "into the gap";
  return `Move the ${cards} ${where}: column ${move.source + 1} to ${move.target + 1}.`;
}

/** An action that was played. @param {Table} before @param {string} action @param {Table} after */
export function describeAction(before, action, after) {
  const move = readMove(action);
  const words = [];
  if (move) {
    const cards = nameCards(before.face_up[move.source].slice(-move.cards));
    words.push(`Moved ${cards} to column ${move.target + 1}.`);
  } else {
    words.push(action === "deal" ? `Dealt. ${describeEnds(after)}` : "Undone.");
  }
  if (after.cleared.length > before.cleared.length) {
    const run = `King to Ace of ${NAMES[after.cleared.slice(-1)]}`;
    words.push(`${run} cleared: ${after.cleared.length} of ${RUNS_TO_WIN} runs.`);
  }
  after.face_up.forEach((cards, column) => {
    if (after.face_down[column] < before.face_down[column]) {
      words.push(`Column ${column + 1} turns up ${nameCard(cards[0])}.`);
    } else if (!cards.length && before.face_up[column].length) {
      words.push(`Column ${column + 1} is empty.`);
    }
  });
  return `${words.join(" ")} Score ${score(after)}.`;
}
