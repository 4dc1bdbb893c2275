// Everyone's progress over time.

import { useMemo } from "preact/hooks";
import { FACE_DOWN_AT_START, rulesOf } from "../game/rules.js";
import { clockTime } from "../state/formats.js";
import { useAnswer, useNow, useRoom, useStandings } from "../state/hooks.js";
import { t } from "../state/text.js";
import { RacerName } from "./lanes.jsx";

/** @import { Point, RaceView } from "../net/messages.js" */

const NAMED_LINES = 6;
const SHORTEST_MS = 30_000;
const COLOURS = Object.freeze(["#f7bd54", "#6cc7ff", "#74dba5", "#ff9a8b", "#b79cf5", "#f2f0e8"]);

/**
 * Progress counts half for cards turned up, and half for runs cleared. A win counts as complete,
 * even in a sprint, which can be won with cards still face down.
 * @param {Point} point
 * @param {number} goal
 */
const progress = ([, runs, faceDown], goal) =>
  runs >= goal ? 100 : 50 * (runs / goal + 1 - faceDown / FACE_DOWN_AT_START);

/**
 * Each seat's points on the chart: those that the server sent, and then one for each live update.
 */
function useLines() {
  const placed = useStandings();
  const { answer } = useAnswer({ t: "get_chart" });
  const live = useMemo(() => /** @type {Map<number, Point[]>} */ (new Map()), []);
  for (const { seat, time_ms, runs, face_down } of placed) {
    const points = live.get(seat) ?? [];
    const [, lastRuns, lastDown] = points.at(-1) ?? [];
    if (runs !== lastRuns || face_down !== lastDown) points.push([time_ms, runs, face_down]);
    live.set(seat, points);
  }
  const stored = new Map(answer?.lines.map(({ seat, points }) => [seat, points]));
  return (/** @type {number} */ seat) => {
    const points = stored.get(seat) ?? [];
    const [until = -1] = points.at(-1) ?? [];
    return [...points, ...(live.get(seat) ?? []).filter(([time]) => time > until)];
  };
}

export function RaceChart() {
  const room = useRoom();
  // The server has no chart until the race has begun.
  const key = `${room?.race?.id} ${room?.phase === "countdown"}`;
  return room?.race ? <Chart key={key} race={room.race} ownClocks={room.mode.own_clock} /> : null;
}

/** @param {{ race: RaceView, ownClocks: boolean }} props */
function Chart({ race, ownClocks }) {
  const placed = useStandings();
  const pointsOf = useLines();
  const now = useNow(1000);
  const { goal } = rulesOf(race.options);
  // A racer keeps a colour for as long as they are among the named.
  const colours = useMemo(() => /** @type {(number | undefined)[]} */ ([]), []);

  const named = placed.slice(0, NAMED_LINES);
  for (const { seat } of named.filter((racer) => !colours.includes(racer.seat))) {
    colours[
      COLOURS.findIndex((_, index) => !named.some((racer) => racer.seat === colours[index]))
    ] = seat;
  }
  const elapsed = ownClocks
    ? Math.max(0, ...placed.map(({ time_ms }) => time_ms))
    : Math.max(Math.min(now, race.ends_at ?? now) - race.starts_at, 0);
  const span = Math.max(elapsed, SHORTEST_MS);
  /** @param {number} time */
  const x = (time) => (100 * Math.min(time / span, 1)).toFixed(2);
  const lines = placed.toReversed().map(({ seat, status, time_ms }) => {
    const steps = pointsOf(seat).map(
      (point) => `H${x(point[0])}V${(100 - progress(point, goal)).toFixed(1)}`,
    );
    const d = `M0 100${steps.join("")}${status === "racing" ? `H${x(ownClocks ? time_ms : elapsed)}` : ""}`;
    const stroke = COLOURS[colours.indexOf(seat)];
    return <path key={seat} class={stroke ? "named" : "unnamed"} d={d} stroke={stroke} />;
  });
  return (
    <figure class="progress-chart numbers">
      <div class="chart-heights" aria-hidden="true">
        {[t("chart-won"), t("chart-half"), t("chart-start")].map((text) => (
          <span>{text}</span>
        ))}
      </div>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={t("chart-label")}
      >
        <path class="levels" d="M0 0h100M0 25h100M0 50h100M0 75h100M0 100h100" />
        {lines}
      </svg>
      <div class="chart-times" aria-hidden="true">
        {[0, span / 2, span].map((time) => (
          <span>{clockTime(time)}</span>
        ))}
      </div>
      <figcaption>
        {named.map((racer) => (
          <span key={racer.seat} style={{ "--colour": COLOURS[colours.indexOf(racer.seat)] }}>
            <RacerName of={racer} />
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
