/** @import { RoomView, Series } from "../../net/messages.js" */
import { useApp } from "../../state/hooks.js";
import { t } from "../../state/text.js";
import { Button } from "../../ui/button.jsx";
import { useRole } from "../role.js";
import { ScrollingGrid } from "../scrolling-grid.jsx";
import { seriesProgress } from "../titles.js";
import {
  personColumns,
  roundColumns,
  tallyColumns,
  teamColumns,
  useSeriesTable,
} from "./columns.jsx";
import { NewSeriesButton, PastChampions, RoundHistory } from "./history.jsx";

/** @param {{table: Series}} props */
function SeriesTables({ table: { standings, teams, rounds } }) {
  const myself = useApp().session.player;
  const myTeam = useRole().me?.team;
  if (rounds.length === 0) return null;
  return (
    <>
      {teams.length > 0 && (
        <ScrollingGrid
          label={t("series-teams")}
          columns={[...teamColumns(), ...roundColumns(rounds.length)]}
          lines={teams}
          mine={({ team }) => team === myTeam}
          keyOf={({ team }) => team}
        />
      )}
      <ScrollingGrid
        label={t("series-title")}
        columns={[...personColumns(standings), ...roundColumns(rounds.length)]}
        lines={standings}
        mine={({ player }) => player === myself}
      />
    </>
  );
}

/** How a room's races add up: its series round by round, or else its totals. @param {{room: RoomView, code: string}} props */
export function StandingsPanel({ room, code }) {
  const myself = useApp().session.player;
  const table = useSeriesTable(room);
  const { totals, series, options } = room;
  if (series ? !table?.history.length && !series.champions.length : !totals.length) return null;
  const progress = seriesProgress(room);
  const note = (/** @type {string} */ words) => <p class="muted small">{words}</p>;
  return (
    <section class="panel news standings">
      <header>
        <h2>{series ? t("series-title") : t("totals-title")}</h2>
        <Button look="small quiet" icon="download" href={`/api/rooms/${code}/totals.csv`} download>
          {t("totals-csv")}
        </Button>
      </header>
      {progress && <p>{progress}</p>}
      {table ? (
        <SeriesTables table={table} />
      ) : (
        <ScrollingGrid
          label={t("totals-title")}
          columns={[...personColumns(totals), ...tallyColumns()]}
          lines={totals}
          mine={({ player }) => player === myself}
        />
      )}
      {note(series ? t("series-rule") : t("totals-rule"))}
      {options.knockout && note(t("series-rule-knockout"))}
      {options.teams && note(t("series-rule-teams"))}
      {table && <RoundHistory room={room} rounds={table.history} />}
      {series && <PastChampions series={series} />}
      {series && <NewSeriesButton room={room} />}
    </section>
  );
}
