/** @import { Mood } from "../ui/mascot.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */
/** @import { RoomProps } from "./lobby.js" */
import { useApp, useNow, useStandings, useTitle } from "../app/hooks.js";
import { ProgressChart } from "../race/chart.js";
import { LiveStandings } from "../race/standings.js";
import { Button } from "../ui/button.js";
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

const LIVE_LINES = 8;
const RESULT_LINES = 10;
const TOTAL_LINES = 8;

/** A room in large type, to be read from across a hall. @param {RoomProps} props */
export function Projector({ room, entry }) {
  const app = useApp();
  useTitle("Big screen");
  const { code, link, watch_link = "" } = entry.invitation ?? {};
  const between = room.phase === "lobby" || room.phase === "finished";
  const fullScreen = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  return h(
    "main",
    { class: "projector" },
    h(Stage, { room, entry }),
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
          hosts(room, entry, app.session.player) &&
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

/** @param {RoomProps} props */
function Stage({ room }) {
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
      `${count(seated.length, "racer")} ready to go`,
      h(Waiting, { room, hosting: false }),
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
  if (room.phase === "finished") {
    const [, title] = headline(players, undefined);
    const rest = players.length - RESULT_LINES;
    return stage(
      "win",
      title,
      rest > 0 ? `${suits} · the first ${RESULT_LINES} of ${players.length}` : suits,
      h(ResultTable, {
        players,
        rankBy: room.race?.options.rank_by ?? "score",
        most: RESULT_LINES,
      }),
    );
  }
  if (room.phase === "countdown") {
    return stage(
      "happy",
      "Get ready",
      suits,
      h("p", { class: "stage-count" }, h(Left, { until: room.race?.starts_at, seconds: true })),
    );
  }
  return stage(
    "idle",
    [h(Left, { until: room.race?.ends_at }), " left"],
    `${suits} · ${count(players.length, "racer")}`,
    h(LiveStandings, { limit: LIVE_LINES }),
    h(ProgressChart, null),
  );
}

/** @param {{until?: number | null, seconds?: boolean}} props */
function Left({ until, seconds }) {
  const left = Math.max(0, Math.ceil(((until ?? 0) - useNow()) / 1000));
  return h("span", { class: "numbers" }, seconds ? left : clockTime(1000 * left));
}
