/** @import { RoomView } from "../../net/messages.js" */

import { scoringOf } from "../../game/standings.js";
import { t } from "../../state/text.js";
import { useRole } from "../role.js";
import { seriesProgress } from "../titles.js";
import { useSeriesTable } from "./columns.jsx";
import { EarlierSeries, NewSeriesButton, RoundHistory } from "./history.jsx";
import { CsvButton, SeriesTables } from "./tables.jsx";

/** How a room's races add up, and its earlier series. @param {{room: RoomView, code: string}} props */
export function StandingsPanel({ room, code }) {
  const { isHost } = useRole();
  const table = useSeriesTable(room);
  const { totals, series } = room;
  if (series && !table) return null;
  if (!(totals.length || table?.history.length || table?.earlier.length)) return null;
  const progress = seriesProgress(room);
  return (
    <section class="panel news standings">
      <header>
        <h2>{t(scoringOf(room.options).title)}</h2>
        {totals.length > 0 && <CsvButton href={`/api/rooms/${code}/totals.csv`} />}
      </header>
      {progress && <p>{progress}</p>}
      <SeriesTables table={table} totals={totals} />
      {table && <RoundHistory table={table} mayVoid={isHost} />}
      {table?.over && <a href={`/series/${table.series_id}`}>{t("series-page")}</a>}
      {table && <EarlierSeries earlier={table.earlier} />}
      {series && <NewSeriesButton room={room} />}
    </section>
  );
}
