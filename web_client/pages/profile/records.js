/** @import { Profile, Stats } from "../../messages.js" */
/** @import { ComponentChildren } from "../../vendor/preact.js" */
import { t } from "../../app/text.js";
import { Pips } from "../../ui/fields.js";
import { clockTime, number } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";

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
  daily: ({ daily_streak }) => daily_streak,
};

/** @param {{profile: Profile}} props */
export const Records = ({ profile: { stats } }) =>
  h(
    "section",
    { class: "panel" },
    h("h2", null, t("records-title")),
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
        Object.entries(ROWS).map(([name, read]) =>
          h(
            "tr",
            null,
            h("th", { scope: "row" }, t(`record-${name}`)),
            stats.map((each) => h("td", null, read(each) ?? "–")),
          ),
        ),
      ),
    ),
    h("p", { class: "muted small" }, t("records-note")),
  );
