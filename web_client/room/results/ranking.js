/** @import { Placing, RaceView } from "../../messages.js" */
import { useApp } from "../../app/hooks.js";
import { t } from "../../app/text.js";
import { turned } from "../../race/lanes.js";
import { replayAddress, reviewAddress } from "../../race/replay/addresses.js";
import { Button } from "../../ui/button.js";
import { fact } from "../../ui/grid.js";
import { raceTime } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";
import { ResultTable } from "../result-table.js";
import { ParLine } from "./par.js";

/** With nobody to rank against, my figures stand alone. @param {{mine: Placing}} props */
const Tally = ({ mine }) =>
  h(
    "dl",
    { class: "facts tally" },
    fact(t("column-score"), mine.score),
    fact(t("column-time"), raceTime(mine.time_ms)),
    fact(t("results-moves"), mine.moves),
    fact(t("results-turned"), turned(mine)),
  );

/**
 * A race's result, and the ways to look at its games again.
 * @param {{title: string, race: Pick<RaceView, "id" | "options" | "seed">, players: Placing[], mine?: Placing, projected?: boolean}} props
 *   `projected` if bots or ghosts stand as they would have at the deadline
 */
export function RankingPanel({ title, race, players, mine, projected = false }) {
  const app = useApp();
  const open = race.seed !== null;
  const note = (/** @type {string} */ words) => h("p", { class: "muted small" }, words);
  const finish = (/** @type {number} */ seat) =>
    app.enter({ t: "play_on", game: { race: race.id, seat } });
  return h(
    "section",
    { class: "panel news" },
    h(
      "header",
      null,
      h("h2", null, title),
      open && h(ParLine, { key: race.id, race: race.id, mine }),
    ),
    mine && players.length === 1
      ? h(Tally, { mine })
      : h(ResultTable, { players, rankBy: race.options.rank_by, label: title }),
    players.length > 1 &&
      players.some(({ status }) => status !== "won") &&
      note(t("results-order")),
    projected && note(t("results-projected")),
    h(
      "div",
      { class: "actions spread" },
      mine &&
        h(Button, { icon: "book", href: reviewAddress(race.id, mine.seat) }, t("results-review")),
      open &&
        h(
          Button,
          { icon: "eye", href: replayAddress(race.id, (mine ?? players[0]).seat) },
          t("results-replay"),
        ),
      open &&
        mine &&
        mine.status !== "won" &&
        h(Button, { icon: "cards", onClick: () => finish(mine.seat) }, t("results-finish")),
    ),
  );
}
