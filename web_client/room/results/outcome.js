/** @import { BoardPlace, Outcome, RaceView } from "../../messages.js" */
import { useProfile } from "../../app/hooks.js";
import { hasText, rich, t } from "../../app/text.js";
import { fact } from "../../ui/grid.js";
import { NameForm } from "../../ui/name-form.js";
import { ordinal, raceTime, signed } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";
import { isShort } from "../rules.js";

/** @param {Outcome} outcome */
function ratingFact({ rating_before, rating_after }) {
  if (rating_after === null) return null;
  const after = Math.round(rating_after);
  const change = after - Math.round(rating_before ?? rating_after);
  return fact(t("outcome-record-rating"), after, change !== 0 && signed(change));
}

/** @param {BoardPlace} place @param {RaceView} race */
function placeFact({ board, place, total }, { options, day }) {
  const sprint = isShort(options) ? "&sprint=1" : "";
  const href = `/leaderboard?suits=${options.suits}&board=${board}${sprint}${day ? `&day=${day}` : ""}`;
  return fact(
    t(`outcome-record-board-${board}`),
    h("a", { href }, ordinal(place)),
    t("outcome-record-of", { total }),
  );
}

/** What a race meant for me. @param {{outcome: Outcome, race: RaceView}} props */
export function OutcomePanel({ outcome, race }) {
  const { best, new_best, places, advice, advice_reason, unlocked } = outcome;
  const named = useProfile()?.named;
  const note = (/** @type {string} */ words) => h("p", { class: "muted small" }, words);
  const adviceKey = `advice-${advice_reason}`;
  return h(
    "section",
    { class: "panel news" },
    h("h2", null, t("outcome-record-title")),
    !best &&
      !isShort(race.options) &&
      note(t("outcome-record-no-best", { suits: race.options.suits })),
    h(
      "dl",
      { class: "facts" },
      best &&
        fact(
          new_best ? t("outcome-record-new-best") : t("outcome-record-best"),
          best.score,
          raceTime(best.time_ms),
        ),
      ratingFact(outcome),
      places.map((place) => placeFact(place, race)),
    ),
    advice && note(hasText(adviceKey) ? t(adviceKey) : advice),
    unlocked.map(({ kind }) =>
      h(
        "p",
        { class: "strip" },
        rich(`outcome-record-unlocked-${kind}`, {
          a: (words) => h("a", { href: "/profile" }, words),
        }),
      ),
    ),
    race.ranked && !named && h(NameForm, { action: t("save") }),
  );
}
