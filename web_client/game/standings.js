/** @import { Placing, RacerView, RaceView, RoomView, Row } from "../net/messages.js" */

/**
 * Racers and their rows as one ranked list, in the shape of a result's lines. The server's `order`
 * decides, so that every page agrees; equal orders share a place.
 * @param {RacerView[]} racers
 * @param {Row[]} rows
 * @returns {Placing[]}
 */
export function standings(racers, rows) {
  const bySeat = new Map(racers.map((racer) => [racer.seat, racer]));
  const sorted = rows.toSorted((a, b) => a[8] - b[8] || a[0] - b[0]);
  return sorted.flatMap(([seat, , status, score, moves, runs, face_down, time_ms, order]) => {
    const racer = bySeat.get(seat);
    const place = sorted.findIndex((row) => row[8] === order) + 1;
    return racer ? [{ ...racer, place, status, score, moves, runs, face_down, time_ms }] : [];
  });
}

/**
 * A race's standings without those who only play along, and with the places closed up.
 * @param {Placing[]} players
 * @param {Pick<RaceView, "playing_along"> | null | undefined} race
 */
export function contenders(players, race) {
  const counting = players.filter(({ seat }) => !race?.playing_along?.includes(seat));
  return counting.map((line) => ({
    ...line,
    place: counting.findIndex(({ place }) => place === line.place) + 1,
  }));
}

/**
 * Whether a running knockout goes on without someone, who is out or came late.
 * @param {Pick<RoomView, "options" | "series" | "totals">} room
 * @param {string | undefined} player
 */
export const isOut = ({ options, series, totals }, player) =>
  Boolean(player && options.knockout && series?.played && !series.over) &&
  !totals.some((total) => total.player === player && !total.out_after);
