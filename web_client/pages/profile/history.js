/** @import { PastGame } from "../../messages.js" */
/** @import { ComponentChildren } from "../../vendor/preact.js" */

import { rich, t } from "../../app/text.js";
import { replayAddress } from "../../race/replay/addresses.js";
import { clockTime, dateTime, ordinal } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";

/** @param {{recent: PastGame[]}} props */
export function History({ recent }) {
  const a = (/** @type {ComponentChildren} */ words) => h("a", { href: "/" }, words);
  return h(
    "section",
    { class: "panel" },
    h("h2", null, t("history-title")),
    recent.length === 0
      ? h("p", { class: "muted" }, rich("history-empty", { a }))
      : h(
          "ul",
          { class: "recent", "aria-label": t("history-title") },
          recent.map((game) => h(Game, { key: game.race, game })),
        ),
  );
}

/** @param {{game: PastGame}} props */
const Game = ({
  game: { race, seat, kind, goal = 8, suits, ended_at, won, score, place, racers, time_ms },
}) =>
  h(
    "li",
    null,
    h(
      "a",
      { href: seat === null ? `/race/${race}` : replayAddress(race, seat) },
      h(
        "span",
        null,
        t("history-game", {
          game: kind === "quick" && goal < 8 ? t("game-sprint") : t(`game-${kind}`),
          suits: t("count-suits", { count: suits }),
        }),
        h("small", null, dateTime(ended_at)),
      ),
      won && h("span", { class: "badge good" }, t("history-won")),
      h(
        "span",
        null,
        score,
        h(
          "small",
          null,
          racers > 1 ? t("history-place", { place: ordinal(place), racers }) : clockTime(time_ms),
        ),
      ),
    ),
  );
