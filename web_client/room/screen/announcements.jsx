// What a commentator would say of a race: wins, cleared runs and overtakes.

import { useEffect, useRef, useState } from "preact/hooks";
import { contenders } from "../../game/standings.js";
import { clockTime, ordinal } from "../../state/formats.js";
/** @import { Placing } from "../../net/messages.js" */
import { useStandings } from "../../state/hooks.js";
import { t } from "../../state/text.js";
import { nameOf } from "../../ui/name.jsx";
import { rich } from "../../ui/rich.jsx";

/** @typedef {{kind: "win" | "lead" | "run" | "overtake", racer: Placing, passed?: Placing}} RaceEvent */

/** In a large field places change many times a second, so the race is looked at this often. */
const LOOK_MS = 2000;
const NEW_AT_ONCE = 2;
const SHOWN = 4;
/** An overtake is news only within these places. */
const FRONT = 5;
const BY_IMPORTANCE = ["win", "lead", "run", "overtake"];

/**
 * What happened between two looks at the standings, the most important first.
 * @param {Placing[]} before
 * @param {Placing[]} after
 * @returns {RaceEvent[]}
 */
function eventsBetween(before, after) {
  const earlier = new Map(before.map((racer) => [racer.seat, racer]));
  /** @param {Placing} racer @returns {RaceEvent | []} */
  const eventOf = (racer) => {
    const was = earlier.get(racer.seat);
    if (!was) return [];
    if (racer.status === "won" && was.status !== "won") return { kind: "win", racer };
    const passed =
      racer.place <= FRONT &&
      after.find(
        (other) =>
          other.place > racer.place && (earlier.get(other.seat)?.place ?? was.place) < was.place,
      );
    if (racer.runs > was.runs) return { kind: "run", racer };
    return passed ? { kind: racer.place === 1 ? "lead" : "overtake", racer, passed } : [];
  };
  const rank = (/** @type {RaceEvent} */ { kind }) => BY_IMPORTANCE.indexOf(kind);
  return after.flatMap(eventOf).sort((a, b) => rank(a) - rank(b));
}

/** @param {RaceEvent} event */
function sentence({ kind, racer, passed = racer }) {
  const named = (/** @type {Placing} */ someone) => <bdi translate={false}>{nameOf(someone)}</bdi>;
  return rich(`screen-event-${kind}`, {
    name: named(racer),
    other: named(passed),
    place: ordinal(racer.place),
    runs: racer.runs,
    score: String(racer.score),
    time: clockTime(racer.time_ms),
  });
}

/** The latest events of the race on show, newest first. */
export function Announcements() {
  const standings = contenders(useStandings());
  const latest = useRef(standings);
  latest.current = standings;
  const [events, setEvents] = useState(/** @type {RaceEvent[]} */ ([]));
  useEffect(() => {
    let before = latest.current;
    const timer = setInterval(() => {
      const fresh = eventsBetween(before, latest.current).slice(0, NEW_AT_ONCE);
      before = latest.current;
      if (fresh.length > 0) setEvents((shown) => [...fresh, ...shown].slice(0, SHOWN));
    }, LOOK_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <ul class="announcements" aria-label={t("screen-events")}>
      {events.map((event) => (
        <li key={event} class={event.kind}>
          {sentence(event)}
        </li>
      ))}
    </ul>
  );
}
