/** @import { PastGame } from "../../net/messages.js" */
/** @import { ComponentChildren } from "preact" */

import { useState } from "preact/hooks";
import { isSprint } from "../../game/rules.js";
import { replayAddress } from "../../race/replay/addresses.js";
import { clockTime, dateTime, ordinal } from "../../state/formats.js";
import { useApp } from "../../state/hooks.js";
import { t } from "../../state/text.js";
import { Button } from "../../ui/button.jsx";
import { rich } from "../../ui/rich.jsx";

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
  const a = (/** @type {ComponentChildren} */ words) => <a href="/">{words}</a>;
  return (
    <section class="panel">
      <h2>{t("history-title")}</h2>
      {games.length === 0 ? (
        <p class="muted">{rich("history-empty", { a })}</p>
      ) : (
        <ul class="recent" aria-label={t("history-title")}>
          {games.map((game) => (
            <PastGameLink key={game.race} game={game} />
          ))}
        </ul>
      )}
      {more && (
        <Button look="quiet outlined" onClick={fetchMore}>
          {t("history-more")}
        </Button>
      )}
    </section>
  );
}

/** @param {{game: PastGame}} props */
const PastGameLink = ({
  game: { race, seat, kind, goal, suits, ended_at, won, score, place, racers, time_ms },
}) => (
  <li>
    <a href={seat === null ? `/race/${race}` : replayAddress(race, seat)}>
      <span>
        {t("history-game", {
          game: kind === "quick" && isSprint({ goal }) ? t("game-sprint") : t(`game-${kind}`),
          suits: t("count-suits", { count: suits }),
        })}
        <small>{dateTime(ended_at)}</small>
      </span>
      {won && <span class="badge good">{t("history-won")}</span>}
      <span>
        {score}
        <small>
          {racers > 1 ? t("history-place", { place: ordinal(place), racers }) : clockTime(time_ms)}
        </small>
      </span>
    </a>
  </li>
);
