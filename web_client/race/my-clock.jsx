// A race against people who play at another time. In a challenge or the daily deal, each rival is
// shown as they stood when their own clock read what mine reads now.

import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { FACE_DOWN_AT_START, score } from "../game/rules.js";
import { alongLast, standings } from "../game/standings.js";
import { useAnswer, useApp, useNow, useStandings } from "../state/hooks.js";
import { BARE_TABLE } from "../table/view.js";

/** @import { Lane, Placing, RaceView, RacerView, Row } from "../net/messages.js" */
/** @import { ComponentChildren } from "preact" */

const [SEAT, NUMBER, TIME] = /** @type {const} */ ([0, 1, 7]);
const LAST_PLACE = Number.MAX_SAFE_INTEGER;

const Placings = createContext(/** @type {Placing[] | null} */ (null));

/** The racers in order, as my table shows them. */
export function usePlacings() {
  const live = useStandings();
  return useContext(Placings) ?? live;
}

/** A race with the start and end of one seat's own clock, if it has one. @param {RaceView} race @param {number | null} seat */
export function onClockOf(race, seat) {
  const racer = race.racers.find((other) => other.seat === seat);
  return {
    ...race,
    starts_at: racer?.starts_at ?? race.starts_at,
    ends_at: racer?.ends_at ?? race.ends_at,
  };
}

/** Each seat's rows, as they have come since this was first drawn. */
function useRowsHeard() {
  const rows = useApp().session.rows.value;
  const heard = useMemo(() => /** @type {Map<number, Row[]>} */ (new Map()), []);
  for (const row of rows) {
    const earlier = heard.get(row[SEAT]) ?? [];
    if (row[NUMBER] !== earlier.at(-1)?.[NUMBER]) earlier.push(row);
    heard.set(row[SEAT], earlier);
  }
  return heard;
}

/**
 * Where a racer stood at a time. Before their first row, that is the opening table, in last place.
 * @param {number} seat @param {Row[]} rows @param {number} time
 * @returns {Row}
 */
function rowAt(seat, rows, time) {
  /** @type {Row} */
  let latest = [seat, 0, "racing", score(BARE_TABLE), 0, 0, FACE_DOWN_AT_START, 0, LAST_PLACE];
  for (const row of rows) {
    if (row[TIME] <= time && row[NUMBER] >= latest[NUMBER]) latest = row;
  }
  return /** @type {Row} */ (latest.with(SEAT, seat));
}

/**
 * Its children see the race at my clock's time, through `usePlacings`.
 * @param {object} props
 * @param {RaceView} props.race On my own clock.
 * @param {boolean} props.dealt The server gives out lanes only once I have my cards.
 * @param {ComponentChildren} [props.children]
 */
export function AtMyClock({ race, dealt, children }) {
  const mySeat = useApp().session.seat;
  const time = useNow(500) - race.starts_at;
  const heard = useRowsHeard();
  const { answer } = useAnswer(dealt ? { t: "get_lanes" } : null);

  const { racers, recorded } = useMemo(() => {
    // The daily's rivals have no seat in my race, so they get numbers that no seat has.
    const lanes = (answer?.lanes ?? []).map((lane, index) => ({
      ...lane,
      seat: lane.seat ?? -1 - index,
    }));
    /** @type {(RacerView | (Lane & RacerView))[]} */
    const everyone = [...race.racers, ...lanes.filter(({ seat }) => seat < 0)];
    return {
      // The racers are shown at an earlier time, when their attempts had not yet expired.
      racers: everyone.map((racer) => ({ ...racer, over: false })),
      recorded: new Map(lanes.map(({ seat, rows }) => [seat, rows])),
    };
  }, [race.racers, answer]);

  const rows = racers.map(({ seat }) => {
    const known = [...(recorded.get(seat) ?? []), ...(heard.get(seat) ?? [])];
    return rowAt(seat, known, seat === mySeat && time >= 0 ? Number.POSITIVE_INFINITY : time);
  });
  const placings = useMemo(
    () => alongLast(standings(racers, rows), race.playing_along),
    [racers, race.playing_along, rows.join()],
  );
  return <Placings.Provider value={placings}>{children}</Placings.Provider>;
}
