/** @import { Profile, Stats } from "../../messages.js" */
/** @import { ComponentChildren } from "../../vendor/preact.js" */
import { t } from "../../app/text.js";
import { Pips } from "../../ui/fields.js";
import { clockTime, number } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";
import { LengthChoice } from "../filters.js";

/** @type {Record<string, (stats: Stats) => ComponentChildren>} */
const ROWS = {
  games: ({ games }) => number(games),
  wins: ({ wins }) => number(wins),
  streak: ({ streak }) => streak,
  longest: ({ longest_streak }) => longest_streak,
  best: ({ best }) => best && h("a", { href: `/race/${best.race}` }, best.score),
  fastest: ({ fastest }) =>
    fastest && h("a", { href: `/race/${fastest.race}` }, clockTime(fastest.time_ms)),
  rating: ({ rating }) => rating && Math.round(rating),
  beaten: ({ beaten }) => beaten && t(`level-${beaten}`),
  daily: ({ daily_streak }) => daily_streak,
};

/** My figures for full games, or for sprints. @param {{profile: Profile, sprint: boolean, onSprint: (sprint: boolean) => void}} props */
export function Records({ profile, sprint, onSprint }) {
  const stats = sprint ? profile.sprint_stats : profile.stats;
  const rows = Object.entries(ROWS).filter(([name]) => !sprint || name !== "daily");
  return h(
    "section",
    { class: "panel" },
    h(
      "header",
      null,
      h("h2", null, t("records-title")),
      h(LengthChoice, { sprint, onChange: onSprint }),
    ),
    h(
      "table",
      { class: "grid records", "aria-label": t("records-title") },
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          h("td", null),
          stats.map(({ suits }) =>
            h("th", { scope: "col" }, h(Pips, { suits }), t("count-suits", { count: suits })),
          ),
        ),
      ),
      h(
        "tbody",
        null,
        rows.map(([name, read]) =>
          h(
            "tr",
            null,
            h("th", { scope: "row" }, t(`records-row-${name}`)),
            stats.map((each) => h("td", null, read(each) ?? "–")),
          ),
        ),
      ),
    ),
    h("p", { class: "muted small" }, t("records-note")),
  );
}
