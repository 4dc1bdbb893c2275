// The table in words, for screen readers, hints and refusals.

import { FluentNumber } from "@fluent/bundle";
import { follows, readMove, runLength, score, UNSEEN } from "../game/rules.js";
import { list } from "../state/formats.js";
import { t } from "../state/text.js";

/** @import { Table, Remark } from "../net/messages.js" */
/** @import { Fault } from "../game/rules.js" */

/** A score for a message. It is written as on the scoreboard, with no separator. @param {number} points */
export const asScore = (points) => new FluentNumber(points, { useGrouping: false });

/** @param {Fault} fault */
export const explainFault = (fault) =>
  fault === "unseen" ? t("table-still-turning") : t(`refusal-${fault}`);

/** @param {string} card */
const nameRank = ([rank]) => t(`rank-${rank}`);

/** @param {string} card */
export const nameCard = (card) =>
  card === UNSEEN ? t("card-turning") : t(`card-of-${card[1]}`, { rank: nameRank(card) });

/** Each run is said by its ends: "9 through 5 of hearts". @param {string[]} cards */
export function nameCards(cards) {
  const runs = [];
  for (let rest = cards; rest.length; ) {
    const length = runLength(rest, follows);
    const [high, low] = [rest[rest.length - length], rest[rest.length - 1]];
    const ends = length > 1 && { high: nameRank(high), low: nameRank(low) };
    runs.unshift(ends ? t(`run-of-${low[1]}`, ends) : nameCard(low));
    rest = rest.slice(0, -length);
  }
  return list(runs);
}

/** The solver's reason for a hint, or for a verdict in a review. @param {Remark} why */
export function explainWhy({ code, values }) {
  const named = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "string" ? nameCard(value) : value,
  ]);
  return t(`why-${code}`, Object.fromEntries(named));
}

/** @param {Table} table @param {number} index */
export function describeColumn(table, index) {
  const [column, backs] = [index + 1, table.face_down[index]];
  if (!table.face_up[index].length) return t("column-empty", { column });
  return t("column-cards", { column, backs, cards: nameCards(table.face_up[index]) });
}

/** The last card of each column, a sentence each. @param {Table} table */
export const describeEnds = (table) =>
  table.face_up
    .map((cards, index) =>
      cards.length
        ? t("column-end", { column: index + 1, card: nameCards(cards.slice(-1)) })
        : t("column-end-empty", { column: index + 1 }),
    )
    .join(" ");

/** An action that is still to be played. @param {Table} table @param {string} action */
export function describeHint(table, action) {
  const move = readMove(action);
  if (!move) return action === "deal" ? t("do-deal") : t("do-undo");
  const cards = nameCards(table.face_up[move.source].slice(-move.cards));
  const onto = table.face_up[move.target].at(-1);
  const values = { cards, source: move.source + 1, target: move.target + 1 };
  return onto ? t("do-move", { ...values, onto: nameCard(onto) }) : t("do-move-to-gap", values);
}

/**
 * An action that was played, and then a sentence for each thing that came of it.
 * @param {Table} before @param {string} action @param {Table} after
 */
export function describeAction(before, action, after) {
  const move = readMove(action);
  const sentences = [];
  if (move) {
    const cards = nameCards(before.face_up[move.source].slice(-move.cards));
    sentences.push(t("did-move", { cards, target: move.target + 1 }));
  } else if (action === "deal") sentences.push(t("did-deal"), describeEnds(after));
  else sentences.push(t("did-undo"));
  if (after.cleared.length > before.cleared.length) {
    const run = t(`run-of-${after.cleared.slice(-1)}`, { high: nameRank("K"), low: nameRank("A") });
    sentences.push(t("did-clear", { run, runs: after.cleared.length, goal: after.goal }));
  }
  after.face_up.forEach((cards, index) => {
    const column = index + 1;
    if (after.face_down[index] < before.face_down[index]) {
      sentences.push(t("did-turn", { column, card: nameCard(cards[0]) }));
    } else if (!cards.length && before.face_up[index].length) {
      sentences.push(t("did-empty", { column }));
    }
  });
  return [...sentences, t("did-score", { score: asScore(score(after)) })].join(" ");
}
