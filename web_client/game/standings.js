/** @import { Placing, RacerView, Row } from "../net/messages.js" */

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
