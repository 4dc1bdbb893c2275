// A room in large type, to be read from across a hall. Its host can run the whole evening from it.

/** @import { Invitation, RaceView, RoomView } from "../../messages.js" */
/** @import { RoomProps } from "../panels.js" */
import { useStandings, useTitle } from "../../app/hooks.js";
import { t } from "../../app/text.js";
import { ProgressChart } from "../../race/chart.js";
import { RacerName } from "../../race/lanes.js";
import { RacerTable } from "../../race/racer-tables.js";
import { useWakeLock } from "../../race/wake-lock.js";
import { Grid } from "../../ui/grid.js";
import { QrCode } from "../../ui/share.js";
import { h, useEffect, useRef, useState } from "../../vendor/preact.js";
import { RoomCode } from "../invitation.js";
import { personColumns, teamColumns } from "../series/columns.js";
import { AfterRace } from "./after-race.js";
import { Announcements } from "./announcements.js";
import { Controls } from "./controls.js";
import { Arrivals, Running } from "./stage.js";

const LEADERS = 5;
/** So few racers leave room for a large picture of the race under their names. */
const SMALL_FIELD = 6;
/** The lead can change with every move, and a table that did so could not be followed. */
const TABLE_HELD_MS = 8000;

/** @param {{invitation: Invitation}} props */
const JoinCode = ({ invitation: { code, link, watch_link } }) =>
  h(
    "figure",
    { class: "panel join-code" },
    h(QrCode, { link: link ?? watch_link }),
    h(
      "figcaption",
      null,
      h("h2", null, link ? t("screen-scan-join") : t("screen-scan-watch")),
      code && [
        h("span", { class: "muted", dir: "ltr", translate: false }, new URL(watch_link).host),
        h(RoomCode, { code }),
      ],
    ),
  );

/** The top of the standings: the teams', if there are teams. @param {{room: RoomView}} props */
function Leaders({ room: { totals, series } }) {
  if (totals.length === 0) return null;
  const label = series ? t("series-title") : t("totals-title");
  const grid = series?.teams.length
    ? { columns: teamColumns(), lines: series.teams }
    : { columns: personColumns(totals), lines: totals.slice(0, LEADERS) };
  return h(
    "section",
    { class: "panel leaders" },
    h("h2", null, label),
    h(Grid, {
      ...grid,
      label: t("screen-leaders"),
      mine: () => false,
      keyOf: (line) => line.player ?? line.team,
    }),
  );
}

/** The table of the best of those who are still playing. */
function LeadersTable() {
  const standings = useStandings();
  const leader = standings.find(({ status }) => status === "racing") ?? standings[0];
  const latest = useRef(leader?.seat);
  latest.current = leader?.seat;
  const [seat, setSeat] = useState(latest.current);
  useEffect(() => {
    const timer = setInterval(() => setSeat(latest.current), TABLE_HELD_MS);
    return () => clearInterval(timer);
  }, []);
  const shown = standings.find((racer) => racer.seat === seat);
  if (!shown) return null;
  return h(
    "section",
    { class: "panel leaders-table", "aria-label": t("screen-leaders-table") },
    h(RacerName, { of: shown }),
    h(RacerTable, { seat: shown.seat }),
  );
}

/** The leader's table where the room shows tables, and otherwise everyone's progress. @param {{race: RaceView}} props */
const RacePicture = ({ race }) =>
  race.options.open_boards
    ? h(LeadersTable, null)
    : h("div", { class: "panel race-chart" }, h(ProgressChart, null));

/** @param {RoomProps} props */
export function BigScreen({ room, entry }) {
  useTitle(t("screen-title"));
  useWakeLock(true);
  const { race, phase, mode } = room;
  const live = phase === "racing" && race;
  const picture = live && !mode.own_clock && h(RacePicture, { key: live.id, race: live });
  const small = Boolean(live && live.racers.length <= SMALL_FIELD);
  const stage = () => {
    if (!race || phase === "lobby") return h(Arrivals, { room });
    if (phase === "finished") return h(AfterRace, { key: race.id, room, race });
    return h(Running, { room, race }, small && picture);
  };
  return h(
    "main",
    { class: "big-screen", "data-phase": phase },
    stage(),
    h(
      "aside",
      null,
      entry.invitation && h(JoinCode, { invitation: entry.invitation }),
      (!picture || small) && h(Leaders, { room }),
      !small && picture,
      live && h(Announcements, { key: `events of ${live.id}` }),
      h(Controls, { room, code: entry.code }),
    ),
  );
}
