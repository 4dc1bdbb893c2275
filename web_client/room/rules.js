// A room's options, in words.

import { isSprint, rulesOf } from "../game/rules.js";
import { duration } from "../state/formats.js";
/** @import { Options } from "../net/messages.js" */
import { t } from "../state/text.js";

/** @param {Pick<Options, "suits">} options */
export const usualTimeLimit = ({ suits }) => ({ 1: 900, 2: 1500, 4: 2400 })[suits];

/** In seconds. @param {Options} options */
export const timeLimit = (options) => options.time_limit ?? usualTimeLimit(options);

/** @param {Options} options */
export const usualSeats = (options) => (options.public ? 8 : 100);

/**
 * The options that a racer would want to know before sitting down, as short phrases.
 * @param {Options} options
 */
export function optionWords(options) {
  const { open_for, rounds, teams } = options;
  const { goal, no_peeking } = rulesOf(options);
  // A win starts no closing time in a challenge, so that option is not listed there.
  const closing_time = open_for ? "auto" : options.closing_time;
  return [
    open_for && t("rule-open-for", { time: duration(open_for) }),
    rounds && t("rule-rounds", { count: rounds }),
    options.knockout && t("preset-knockout"),
    teams && t("rule-teams", { count: teams }),
    isSprint(options) && t("rule-goal", { count: goal }),
    t("rule-time-limit", { time: duration(timeLimit(options)) }),
    t(`rule-rank-${options.rank_by}`),
    no_peeking && t("rule-no-peeking"),
    !options.winnable && t("rule-maybe-unwinnable"),
    options.mixed_runs && t("rule-mixed-runs"),
    options.deal_on_empty && t("rule-deal-on-empty"),
    options.hints && t("rule-hints"),
    options.open_boards && t("rule-open-tables"),
    closing_time === "off" && t("rule-no-closing"),
    typeof closing_time === "number" && t("rule-closing", { time: duration(closing_time) }),
  ].filter((words) => typeof words === "string");
}
