/** @import { RoomView, Total } from "../messages.js" */
/** @import { GridColumn } from "../ui/grid.js" */
import { useApp } from "../app/hooks.js";
import { Button } from "../ui/button.js";
import { Grid, Place } from "../ui/grid.js";
import { Name } from "../ui/name.js";
import { h } from "../vendor/preact.js";

/** @param {{totals: Total[], most?: number}} props */
export function TotalsTable({ totals, most }) {
  const me = useApp().session.player;
  /** @type {GridColumn<Total>[]} */
  const columns = [
    {
      head: "#",
      look: "rank",
      cell: ({ points }) =>
        h(Place, { place: totals.findIndex((total) => total.points === points) + 1 }),
    },
    { head: "Player", look: "who", cell: (total) => h(Name, { of: total, among: totals }) },
    { head: "Races", look: "minor", cell: (total) => total.races },
    { head: "Firsts", look: "minor", cell: (total) => total.wins },
    { head: "Points", look: "major", cell: (total) => total.points },
  ];
  return h(Grid, {
    label: "Room totals",
    columns,
    lines: totals.slice(0, most),
    mine: ({ player }) => player === me,
  });
}

/** @param {{room: RoomView, code: string}} props */
export const TotalsPanel = ({ room, code }) =>
  room.totals.length === 0
    ? null
    : h(
        "section",
        { class: "panel news" },
        h(
          "header",
          null,
          h("h2", null, "Room totals"),
          h(
            Button,
            {
              look: "small quiet",
              icon: "download",
              href: `/api/rooms/${code}/totals.csv`,
              download: true,
            },
            "CSV",
          ),
        ),
        h(
          "div",
          { class: "scroller", tabIndex: 0, role: "group", "aria-label": "Totals" },
          h(TotalsTable, { totals: room.totals }),
        ),
        h("p", { class: "muted small" }, "A point for each race, and one for each person beaten."),
      );
