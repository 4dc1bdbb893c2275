/** @import { Placing, RoomView } from "../messages.js" */
/** @import { Mood } from "../ui/mascot.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */
/** @import { RoomProps } from "./lobby.js" */
import { useApp, useNow, useStandings, useTitle } from "../app/hooks.js";
import { ProgressChart } from "../race/chart.js";
import { RunMarks, turned } from "../race/lanes.js";
import { LiveStandings } from "../race/standings.js";
import { Button } from "../ui/button.js";
import { Place } from "../ui/grid.js";
import { Mascot } from "../ui/mascot.js";
import { Name } from "../ui/name.js";
import { QrCode } from "../ui/share.js";
import { clockTime, count } from "../ui/words.js";
import { h } from "../vendor/preact.js";
import { hosts, Waiting } from "./call.js";
import { spoken } from "./invitation.js";
import { ResultTable } from "./result-table.js";
import { headline } from "./results.js";
import { TotalsTable } from "./totals.js";

/** How many lines fit on the screen: above the chart, alone, in two columns, and beside the code. */
const LIVE_LINES = 6;
const RESULT_LINES = 10;
const FIELD_LINES = 30;
const TOTAL_LINES = 7;

/** A room in large type, to be read from across a hall. @param {RoomProps} props */
export function Projector({ room, entry }) {
  const app = useApp();
  useTitle("Big screen");
  const { code, link, watch_link = "" } = entry.invitation ?? {};
  const hosting = hosts(room, entry, app.session.player);
  const between = room.phase === "lobby" || room.phase === "finished";
  const fullScreen = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  return h(
    "main",
    { class: "projector" },
    h(Stage, { room, hosting }),
    h(
      "aside",
      null,
      h(
        "figure",
        { class: "panel" },
        h(QrCode, { link: link ?? watch_link }),
        h(
          "figcaption",
          null,
          h("h2", null, link ? "Scan to join" : "Scan to watch"),
          code && [
            h("span", { class: "muted" }, new URL(watch_link).host),
            h("b", { class: "room-code" }, spoken(code)),
          ],
        ),
      ),
      room.totals.length > 0 &&
        h(
          "section",
          { class: "panel" },
          h("h2", null, "Totals"),
          h(TotalsTable, { totals: room.totals, most: TOTAL_LINES }),
        ),
      h(
        "div",
        { class: "actions end" },
        between &&
          hosting &&
          h(
            Button,
            {
              look: "primary",
              icon: "play",
              disabled: room.shuffling,
              onClick: () => app.ask({ t: "start" }),
            },
            room.race ? "Next race" : "Start the race",
          ),
        h(Button, {
          look: "quiet square",
          icon: "back",
          label: "Back to the room",
          href: app.roomAddress,
        }),
        document.fullscreenEnabled &&
          h(Button, {
            look: "quiet square",
            icon: "screen",
            label: "Full screen",
            onClick: fullScreen,
          }),
      ),
    ),
  );
}

/** @param {{room: RoomView, hosting: boolean}} props */
function Stage({ room, hosting }) {
  const players = useStandings();
  const seated = room.members.filter(({ seated }) => seated);
  const suits = count(room.options.suits, "suit");
  /** @type {(mood: Mood, title: ComponentChildren, note: ComponentChildren, ...body: ComponentChildren[]) => ComponentChildren} */
  const stage = (mood, title, note, ...body) =>
    h(
      "section",
      { class: "stage" },
      h(
        "header",
        null,
        h(Mascot, { mood }),
        h("h1", null, title),
        h("p", { class: "muted" }, note),
      ),
      body,
    );
  if (room.phase === "lobby") {
    return stage(
      "waiting",
      `${count(seated.length, "racer")} here`,
      h(Waiting, { room, hosting }),
      h(
        "ul",
        { class: seated.length > 30 ? "crowd packed" : "crowd" },
        seated.map((member) =>
          h(
            "li",
            { key: member.player, class: member.ready ? "ready" : undefined },
            h(Name, { of: member, among: seated }),
          ),
        ),
      ),
    );
  }
  const racers = `${suits} · ${players.length > FIELD_LINES ? `the first ${FIELD_LINES} of ` : ""}${count(players.length, "racer")}`;
  if (room.phase === "finished") {
    const rankBy = room.race?.options.rank_by ?? "score";
    const table =
      players.length > RESULT_LINES ? h(Field, { players }) : h(ResultTable, { players, rankBy });
    return stage("win", headline(players, undefined)[1], racers, table);
  }
  if (room.phase === "countdown") {
    const left = h(Left, { until: room.race?.starts_at, seconds: true });
    return stage("happy", "Get ready", suits, h("p", { class: "stage-count" }, left));
  }
  return stage(
    "idle",
    [h(Left, { until: room.race?.ends_at }), " left"],
    racers,
    players.length > LIVE_LINES
      ? h(Field, { players })
      : [h(LiveStandings, null), h(ProgressChart, null)],
  );
}

/** A large field in two columns, so that everyone in a class finds their name. @param {{players: Placing[]}} props */
function Field({ players }) {
  const shown = players.slice(0, FIELD_LINES);
  return h(
    "ol",
    {
      class: "stage-field",
      style: { "--lines": Math.max(RESULT_LINES, Math.ceil(shown.length / 2)) },
      "aria-label": "Standings",
    },
    shown.map((racer) =>
      h(
        "li",
        { key: racer.seat, class: racer.status },
        h(Place, { place: racer.place }),
        h(Name, { of: racer, among: players }),
        h(RunMarks, { runs: racer.runs }),
        h("small", { class: "muted", title: "Cards turned" }, turned(racer)),
        h("b", null, racer.score),
      ),
    ),
  );
}

/** @param {{until?: number | null, seconds?: boolean}} props */
function Left({ until, seconds }) {
  const left = Math.max(0, Math.ceil(((until ?? 0) - useNow()) / 1000));
  return h("span", { class: "numbers" }, seconds ? left : clockTime(1000 * left));
}
