/** @import { PastGame } from "../../messages.js" */
/** @import { ComponentChildren } from "../../vendor/preact.js" */

import { useApp } from "../../app/hooks.js";
import { rich, t } from "../../app/text.js";
import { replayAddress } from "../../race/replay/addresses.js";
import { Button } from "../../ui/button.js";
import { clockTime, dateTime, ordinal } from "../../ui/words.js";
import { h, useState } from "../../vendor/preact.js";

const FIRST_SHOWN = 5;

/** My latest games, which the profile holds, and on request all of them, a page at a time. @param {{recent: PastGame[]}} props */
export function History({ recent }) {
  const app = useApp();
  const [fetched, setFetched] = useState(
    /** @type {{games: PastGame[], next: string | null} | null} */ (null),
  );
  const games = fetched?.games ?? recent.slice(0, FIRST_SHOWN);
  const more = fetched ? fetched.next !== null : recent.length > FIRST_SHOWN;
  const fetchMore = async () => {
    const page = await app.ask({ t: "get_history", before: fetched?.next ?? undefined });
    if (page) setFetched({ games: [...(fetched?.games ?? []), ...page.games], next: page.next });
  };
  const a = (/** @type {ComponentChildren} */ words) => h("a", { href: "/" }, words);
  return h(
    "section",
    { class: "panel" },
    h("h2", null, t("history-title")),
    games.length === 0
      ? h("p", { class: "muted" }, rich("history-empty", { a }))
      : h(
          "ul",
          { class: "recent", "aria-label": t("history-title") },
          games.map((game) => h(Game, { key: game.race, game })),
        ),
    more && h(Button, { look: "quiet outlined", onClick: fetchMore }, t("history-more")),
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
