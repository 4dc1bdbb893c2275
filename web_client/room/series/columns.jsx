// The columns of a room's standings, on its page and on the big screen.

import { useEffect, useState } from "preact/hooks";
import { number } from "../../state/formats.js";
/** @import { RoomView, Series, Standing, TeamStanding, Total } from "../../net/messages.js" */
/** @import { GridColumn } from "../../ui/grid.jsx" */
import { useApp } from "../../state/hooks.js";
import { t } from "../../state/text.js";
import { Place } from "../../ui/grid.jsx";
import { Name } from "../../ui/name.jsx";
import { TeamBadge } from "./teams.jsx";

/**
 * The room's series round by round, with those before it. The last answer stays until the next has
 * come. It is null in a room that has only ever had plain totals.
 * @param {RoomView} room
 */
export function useSeriesTable({ series, earlier_series, totals }) {
  const { socket, session } = useApp();
  const entry = session.entry.value;
  const [table, setTable] = useState(/** @type {Series | null} */ (null));
  const wanted = Boolean(series || earlier_series);
  // `totals` is a dependency because plain totals have no revision, and a rename changes none.
  // `entry` is one because it changes at each reconnect, so that a lost answer is asked for again.
  useEffect(() => {
    let latest = true;
    const show = (/** @type {Series} */ answer) => latest && setTable(answer);
    if (wanted) socket.request({ t: "get_series" }).then(show, () => {});
    return () => {
      latest = false;
    };
  }, [series?.revision, earlier_series, JSON.stringify(totals), entry]);
  return wanted ? table : null;
}

/** A team's mean, to a tenth. @param {number} points */
export const pointsText = (points) => number(Math.round(10 * points) / 10);

/** In plain totals, equal points share a place. @param {Total} total @param {Total[]} totals */
const placeOf = ({ place, points }, totals) =>
  place ?? totals.findIndex((total) => total.points === points) + 1;

/** @param {number} rounds @param {number} most only so many, the latest @returns {GridColumn<Standing | TeamStanding>[]} */
export const roundColumns = (rounds, most = rounds) =>
  Array.from({ length: rounds }, (_, index) => ({
    head: t("column-round", { round: index + 1 }),
    look: "minor",
    cell: (/** @type {Standing | TeamStanding} */ { by_round }) => {
      const points = by_round[index];
      return typeof points === "number" ? pointsText(points) : "–";
    },
  })).slice(-most);

/** Marks someone whom a knockout has put out. @param {{round: number}} props */
export const OutBadge = ({ round }) => (
  <span class="badge plain">{t("series-out", { round })}</span>
);

/** @param {Total[]} totals @returns {GridColumn<Total & {team?: number | null}>[]} */
export const personColumns = (totals) => [
  { head: "#", look: "rank", cell: (total) => <Place place={placeOf(total, totals)} /> },
  {
    head: t("column-player"),
    look: "who",
    cell: (total) => (
      <span class={total.out_after || total.removed ? "member out" : "member"}>
        <Name of={total} among={totals} />
        {total.team && <TeamBadge team={total.team} />}
        {total.removed ? (
          <span class="badge plain">{t("series-removed")}</span>
        ) : (
          total.out_after && <OutBadge round={total.out_after} />
        )}
      </span>
    ),
  },
  { head: t("column-points"), look: "major", cell: (total) => total.points },
];

/**
 * For a room that plays no series, and so keeps totals but no rounds.
 * @returns {GridColumn<Total>[]}
 */
const tallyColumns = () => [
  { head: t("column-races"), look: "minor", cell: (total) => total.races },
  { head: t("column-firsts"), look: "minor", cell: (total) => total.wins },
];

/**
 * The columns after a person's points.
 * @param {Series | null} table
 * @param {number} [most] only so many rounds, the latest
 */
export const detailColumns = (table, most) =>
  table?.rounds.length ? roundColumns(table.rounds.length, most) : tallyColumns();

/** @returns {GridColumn<Omit<TeamStanding, "by_round">>[]} */
export const teamColumns = () => [
  { head: "#", look: "rank", cell: ({ place }) => <Place place={place} /> },
  { head: t("column-team"), look: "who", cell: ({ team }) => <TeamBadge team={team} /> },
  { head: t("column-points"), look: "major", cell: ({ points }) => pointsText(points) },
];
