/** @import { Placing } from "../../net/messages.js" */
/** @import { Mood } from "../../ui/mascot.jsx" */

import { ordinal } from "../../state/formats.js";
import { t } from "../../state/text.js";
import { nameOf } from "../../ui/name.jsx";

/**
 * A finished race in a few words, for one of its players or, without `mine`, for anyone.
 * @param {Placing[]} players
 * @param {number} goal the runs that win
 * @param {Placing} [mine]
 * @returns {[Mood, string]}
 */
export function headline(players, goal, mine) {
  const firsts = players.filter(({ place }) => place === 1);
  if (firsts.length === 0) return ["asleep", t("headline-nobody")];
  if (!mine) {
    const name = nameOf(firsts[0]);
    return ["happy", firsts.length === 1 ? t("headline-first", { name }) : t("headline-tie")];
  }
  const { place, runs } = mine;
  const won = mine.status === "won";
  if (players.length === 1) {
    if (won) return ["win", t("headline-won")];
    return ["idle", runs ? t("headline-runs", { runs, goal }) : t("headline-lost")];
  }
  if (place > 1) {
    const words = t("headline-place", { place: ordinal(place), count: players.length });
    return [won ? "happy" : "idle", words];
  }
  if (firsts.length > 1) return ["happy", t("headline-you-tied")];
  return ["win", won ? t("headline-won-race") : t("headline-you-first")];
}
