/** @import { Outcome, Placing, RaceView } from "../messages.js" */
import { useProfile } from "../app/hooks.js";
import { RUNS_TO_WIN } from "../table/rules.js";
import { fact } from "../ui/grid.js";
import { NameForm } from "../ui/name-form.js";
import { CopyButton } from "../ui/share.js";
import { clockTime, count, ordinal, raceTime } from "../ui/words.js";
import { h } from "../vendor/preact.js";
import { useSharedOrigin } from "./result-links.js";

const BOARDS = {
  today: "Today",
  week: "This week",
  all: "All time",
  rating: "By rating",
  daily: "Today’s daily",
};

/** @param {Outcome} outcome */
function ratingFact({ rating_before, rating_after }) {
  if (rating_after === null) return null;
  const after = Math.round(rating_after);
  const change = after - Math.round(rating_before ?? rating_after);
  return fact("Rating", after, change !== 0 && `${change > 0 ? "+" : "−"}${Math.abs(change)}`);
}

/** What a race meant for me. @param {{outcome: Outcome, race: RaceView}} props */
export function OutcomePanel({ outcome, race }) {
  const { suits } = race.options;
  const { best, new_best, places, advice, unlocked } = outcome;
  const named = useProfile()?.named;
  return h(
    "section",
    { class: "panel news" },
    h("h2", null, "Your record"),
    !best &&
      h(
        "p",
        { class: "muted small" },
        `Win a fresh ${suits}-suit deal at the first try to set your best.`,
      ),
    h(
      "dl",
      { class: "facts" },
      best && fact(new_best ? "A new best!" : "Your best", best.score, raceTime(best.time_ms)),
      ratingFact(outcome),
      places.map(({ board, place, total }) =>
        fact(
          BOARDS[board],
          h("a", { href: `/leaderboard?suits=${suits}&board=${board}` }, ordinal(place)),
          `of ${total.toLocaleString("en")}`,
        ),
      ),
    ),
    advice && h("p", { class: "muted small" }, advice),
    unlocked.length > 0 &&
      h(
        "p",
        { class: "unlocked" },
        `Unlocked: ${unlocked.map(({ id, kind }) => `the ${id} ${kind === "back" ? "card back" : "table"}`).join(" and ")}. `,
        h("a", { href: "/profile" }, "Choose your look"),
      ),
    race.ranked && !named && h(NameForm, { action: "Save" }),
  );
}

/** A daily result that tells nothing of the cards. @param {{race: RaceView, mine: Placing, streak: number}} props */
export function DailyShare({ race, mine, streak }) {
  const { suits } = race.options;
  const lines = [
    `🕷️ Spider Race daily ${race.day}, ${count(suits, "suit")}${race.ranked ? "" : " (another try)"}`,
    "🟨".repeat(mine.runs) + "⬛".repeat(RUNS_TO_WIN - mine.runs),
    `${count(mine.score, "point")} in ${clockTime(mine.time_ms)}${streak > 1 ? `, ${streak} days in a row` : ""}`,
    `${useSharedOrigin()}/daily?suits=${suits}`,
  ];
  return h(
    "section",
    { class: "panel news" },
    h("h2", null, "Share it, with no spoilers"),
    h("p", { class: "daily-share" }, lines.join("\n")),
    h(CopyButton, { text: lines.join("\n") }, "Copy my result"),
  );
}
