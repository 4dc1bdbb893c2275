// Two recorded games side by side, on one clock.

import { useAnswer, useApp } from "../../app/hooks.js";
import { t } from "../../app/text.js";
import { isWon, rulesOf, score } from "../../table/rules.js";
import { Button } from "../../ui/button.js";
import { Icon } from "../../ui/icon.js";
import { label, nameOf } from "../../ui/name.js";
import { ordinal } from "../../ui/words.js";
import { h, useMemo, useState } from "../../vendor/preact.js";
import { SideTable } from "../card-table.js";
import { reviewAddress } from "./addresses.js";
import { Curve } from "./curve.js";
import { MoveList } from "./move-list.js";
import { Transport, usePlayback } from "./playback.js";
import { Splits } from "./splits.js";
import { evenlyPaced, TimedGame } from "./timed-game.js";

/** @import { RaceFile, RecordedGame, Table } from "../../messages.js" */
/** @import { Deal } from "../../table/game.js" */
/** @import { ComponentChildren } from "../../vendor/preact.js" */
/** @typedef {{ id: string, name: string, actions: [number, string][], player?: RecordedGame }} Entry */

/** Par's pace when no player's game lasted long enough to set one. */
const FASTEST_PAR_MS = 400;

/** @param {RecordedGame} player @returns {Entry} */
function entryOf(player) {
  const values = { name: nameOf(player), place: ordinal(player.place), label: label(player) ?? "" };
  const name = values.label ? t("replay-player-labelled", values) : t("replay-player", values);
  return { id: `${player.seat}`, name, actions: player.actions, player };
}

/**
 * The games that the replay opens on: the one asked for or else the winner's, and beside it mine,
 * or else the best of the others.
 * @param {RecordedGame[]} players @param {number | undefined} seat @param {string} me
 */
function firstPicks(players, seat, me) {
  const first = players.find((player) => player.seat === seat) ?? players[0];
  const others = players.filter((player) => player !== first);
  const second = others.find(({ player }) => player === me) ?? others.at(0);
  return [`${first.seat}`, `${second?.seat ?? "par"}`];
}

/** A table's score, and a few words on how far its game has come. @param {{ table: Table, words: string }} props */
export const Tally = ({ table, words }) =>
  h(
    "span",
    { class: "replay-tally numbers" },
    h("b", { translate: false }, score(table)),
    h("span", { class: "muted" }, words),
  );

/**
 * @param {object} props
 * @param {RaceFile} props.file
 * @param {Entry & { game: TimedGame }} props.side
 * @param {ReturnType<typeof usePlayback>} props.playback
 * @param {ComponentChildren} props.chooser
 */
function Side({ file, side: { player, game }, playback, chooser }) {
  const app = useApp();
  const { race, seed } = file;
  const { suits, mixed_runs, deal_on_empty } = file.options;
  const { answer: review } = useAnswer(
    player ? { t: "get_review", race, seat: player.seat, parts: "chances" } : null,
  );
  const [listed, setListed] = useState(false);
  const after = game.playedBy(playback.time);
  const table = game.tables[after];
  const playOn = () =>
    app.enter(
      player
        ? { t: "play_on", game: { race, seat: player.seat }, after }
        : {
            t: "practise",
            seed,
            suits,
            mixed_runs,
            deal_on_empty,
            actions: game.actions.slice(0, after),
          },
    );
  const onToggle = (/** @type {ToggleEvent} */ event) => setListed(event.newState === "open");
  return h(
    "section",
    { class: "replay-side" },
    h(
      "div",
      { class: "replay-caption" },
      chooser,
      h(Tally, { table, words: t("count-moves", { count: table.moves }) }),
    ),
    h(SideTable, { table, rules: game.rules }),
    h(
      "div",
      { class: "actions" },
      player &&
        h(Button, { look: "small", href: reviewAddress(race, player.seat) }, t("replay-review")),
      h(Button, { look: "small", disabled: isWon(table), onClick: playOn }, t("replay-play-on")),
      player &&
        h(
          Button,
          { look: "small quiet", href: `/race/${race}/ghost/${player.seat}` },
          t("replay-ghost"),
        ),
    ),
    review && h(Curve, { review, after, onSeek: (to) => playback.seek(game.times[to]) }),
    h(
      "details",
      { onToggle },
      h("summary", null, t("moves-title")),
      listed && h(MoveList, { game, after, seek: playback.seek }),
    ),
  );
}

/** @param {{ file: RaceFile, deal: Deal, seat?: number }} props `seat` is the game to open on. */
export function Replay({ file, deal, seat }) {
  const app = useApp();
  const par = useAnswer({ t: "get_par", race: file.race }).answer;
  const entries = useMemo(() => {
    const players = file.players.map(entryOf);
    if (!par?.actions.length) return players;
    const length = Math.max(file.players[0].time_ms, par.actions.length * FASTEST_PAR_MS);
    return [
      ...players,
      { id: "par", name: t("replay-par"), actions: evenlyPaced(par.actions, length) },
    ];
  }, [par]);
  const [picks, setPicks] = useState(() => firstPicks(file.players, seat, app.session.player));
  const sides = useMemo(
    () =>
      picks
        .flatMap((id) => entries.filter((entry) => entry.id === id))
        .map((entry) => ({
          ...entry,
          game: new TimedGame(deal, rulesOf(file.options), entry.actions),
        })),
    [picks, entries],
  );
  const playback = usePlayback(sides.map(({ game }) => game));

  /** @param {string} name @param {number} index */
  const chooser = (name, index) =>
    h(
      "div",
      { class: "replay-chooser" },
      h("bdi", { "aria-hidden": "true" }, name),
      h(Icon, { strokes: "M6 9l6 6 6-6" }),
      h(
        "select",
        {
          "aria-label": index ? t("replay-second-table") : t("replay-first-table"),
          value: picks[index],
          onChange: (/** @type {Event} */ event) =>
            setPicks(picks.with(index, /** @type {HTMLSelectElement} */ (event.target).value)),
        },
        entries.map((entry) => h("option", { value: entry.id }, entry.name)),
      ),
    );
  return h(
    "div",
    { class: "replay" },
    h(
      "div",
      { class: "replay-sides" },
      sides.map((side, index) =>
        h(Side, { file, side, playback, chooser: chooser(side.name, index) }),
      ),
    ),
    h(Transport, { playback }),
    h(Splits, { sides, seek: playback.seek }),
  );
}
