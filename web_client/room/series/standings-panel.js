/** @import { RoomView, Series } from "../../messages.js" */
import { useApp } from "../../app/hooks.js";
import { t } from "../../app/text.js";
import { Button } from "../../ui/button.js";
import { h } from "../../vendor/preact.js";
import { useRole } from "../role.js";
import { ScrollingGrid } from "../scrolling-grid.js";
import { seriesProgress } from "../titles.js";
import {
  personColumns,
  roundColumns,
  tallyColumns,
  teamColumns,
  useSeriesTable,
} from "./columns.js";
import { NewSeriesButton, PastChampions, RoundHistory } from "./history.js";

/** @param {{table: Series}} props */
function SeriesTables({ table: { standings, teams, rounds } }) {
  const myself = useApp().session.player;
  const myTeam = useRole().me?.team;
  if (rounds.length === 0) return null;
  return [
    teams.length > 0 &&
      h(ScrollingGrid, {
        label: t("series-teams"),
        columns: [...teamColumns(), ...roundColumns(rounds.length)],
        lines: teams,
        mine: ({ team }) => team === myTeam,
        keyOf: ({ team }) => team,
      }),
    h(ScrollingGrid, {
      label: t("series-title"),
      columns: [...personColumns(standings), ...roundColumns(rounds.length)],
      lines: standings,
      mine: ({ player }) => player === myself,
    }),
  ];
}

/** How a room's races add up: its series round by round, or else its totals. @param {{room: RoomView, code: string}} props */
export function StandingsPanel({ room, code }) {
  const myself = useApp().session.player;
  const table = useSeriesTable(room);
  const { totals, series, options } = room;
  if (series ? !table?.history.length && !series.champions.length : !totals.length) return null;
  const progress = seriesProgress(room);
  const note = (/** @type {string} */ words) => h("p", { class: "muted small" }, words);
  return h(
    "section",
    { class: "panel news standings" },
    h(
      "header",
      null,
      h("h2", null, series ? t("series-title") : t("totals-title")),
      h(
        Button,
        {
          look: "small quiet",
          icon: "download",
          href: `/api/rooms/${code}/totals.csv`,
          download: true,
        },
        t("totals-csv"),
      ),
    ),
    progress && h("p", null, progress),
    table
      ? h(SeriesTables, { table })
      : h(ScrollingGrid, {
          label: t("totals-title"),
          columns: [...personColumns(totals), ...tallyColumns()],
          lines: totals,
          mine: ({ player }) => player === myself,
        }),
    note(series ? t("series-rule") : t("totals-rule")),
    options.knockout && note(t("series-rule-knockout")),
    options.teams && note(t("series-rule-teams")),
    table && h(RoundHistory, { room, rounds: table.history }),
    series && h(PastChampions, { series }),
    series && h(NewSeriesButton, { room }),
  );
}
