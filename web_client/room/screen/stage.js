// The large part of the big screen, for each phase of a room.

/** @import { Placing, RaceView, RoomView } from "../../messages.js" */
/** @import { GridColumn } from "../../ui/grid.js" */
/** @import { Mood } from "../../ui/mascot.js" */
/** @import { ComponentChildren } from "../../vendor/preact.js" */
import { useNow, useRoom, useStandings } from "../../app/hooks.js";
import { rich, t } from "../../app/text.js";
import { RacerName, turned, useStateOf } from "../../race/lanes.js";
import { Place } from "../../ui/grid.js";
import { Mascot } from "../../ui/mascot.js";
import { Name } from "../../ui/name.js";
import { clockTime, raceTime } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";
import { TimeLeft } from "../challenge/time-left.js";
import { NextStep, readiness } from "../next-step.js";
import { RuleChips } from "../options/rules-panel.js";
import { isPerson } from "../role.js";
import { OutBadge } from "../series/columns.js";
import { TeamBadge } from "../series/teams.js";
import { comingRound, factLine, roomTitle, roundTitle } from "../titles.js";
import { WideTable } from "./wide-table.js";

/** With more names than these, a lobby's are drawn smaller, and smaller again. */
const CROWDS = [20, 50];

/** @param {{mood: Mood, title: ComponentChildren, note: ComponentChildren, children?: ComponentChildren}} props */
export const Stage = ({ mood, title, note, children }) =>
  h(
    "section",
    { class: "stage" },
    h("header", null, h(Mascot, { mood }), h("h1", null, title), h("p", { class: "muted" }, note)),
    children,
  );

/** Who has arrived, and who is ready. @param {{room: RoomView}} props */
export function Arrivals({ room }) {
  const here = room.members.filter(
    (member) => member.seated && (member.present || !isPerson(member)),
  );
  const { ready } = readiness(room);
  const count = t("screen-here", { count: here.length });
  const { title } = room.options;
  const facts = factLine([
    title && count,
    ready > 0 && t("screen-ready", { count: ready }),
    roundTitle(room, comingRound(room)),
    t("count-suits", { count: room.options.suits }),
  ]);
  return h(
    Stage,
    { mood: "waiting", title: title ? h("bdi", { translate: false }, title) : count, note: facts },
    h(RuleChips, { room }),
    h(
      "ul",
      {
        class: `crowd size-${CROWDS.filter((most) => here.length > most).length}`,
        "aria-label": t("members-list"),
      },
      here.map((member) =>
        h(
          "li",
          { key: member.player, class: member.ready ? "ready" : undefined },
          h(Name, { of: member, among: here }),
          member.team && h(TeamBadge, { team: member.team }),
        ),
      ),
    ),
    h("p", { class: "muted stage-foot" }, h(NextStep, { room })),
  );
}

/** Every racer. The columns stand in the order that decides the ranking. @param {{race: RaceView, over?: boolean}} props */
export function RaceTable({ race, over = false }) {
  const lines = useStandings();
  const stateOf = useStateOf();
  const outAfter = new Map(useRoom()?.totals.map(({ player, out_after }) => [player, out_after]));
  /** @type {GridColumn<Placing>[]} */
  const deciders = [
    { head: t("column-score"), look: "major", cell: (line) => line.score },
    {
      head: t("column-time"),
      cell: ({ time_ms, status }) => (status === "won" || over ? raceTime : clockTime)(time_ms),
    },
  ];
  /** @type {GridColumn<Placing>[]} */
  const columns = [
    { head: "#", look: "rank", cell: ({ place }) => h(Place, { place }) },
    {
      head: t("column-player"),
      look: "who",
      cell: (line) => {
        const round = outAfter.get(line.player);
        return h(
          "span",
          { class: `member ${over && line.status !== "won" ? "" : stateOf(line)}` },
          h(RacerName, { of: line, brief: true }),
          round && h(OutBadge, { round }),
        );
      },
    },
    { head: t("column-runs"), cell: (line) => line.runs },
    { head: t("column-turned"), cell: turned },
    ...(race.options.rank_by === "time" ? deciders.toReversed() : deciders),
  ];
  return [
    h(WideTable, {
      label: t("screen-standings"),
      columns,
      lines,
      keyOf: (/** @type {Placing} */ line) => line.seat,
    }),
    h("p", { class: "muted stage-foot" }, t(`screen-order-${race.options.rank_by}`)),
  ];
}

/** A race's own suits and size, and while it runs its round. @param {RoomView} room @param {RaceView} race */
export const raceFacts = (room, { options, racers }) =>
  factLine([
    room.options.title,
    room.phase !== "finished" && roundTitle(room, comingRound(room)),
    t("count-suits", { count: options.suits }),
    t("members-racers", { count: racers.length }),
  ]);

/** @param {{until: number, format?: (ms: number) => string}} props */
function Clock({ until, format = clockTime }) {
  const left = 1000 * Math.max(0, Math.ceil((until - useNow()) / 1000));
  return h("span", { class: "numbers", translate: false }, format(left));
}

/**
 * A countdown, a running race, or a challenge's open round. Any children go below the racers.
 * @param {{room: RoomView, race: RaceView, children?: ComponentChildren}} props
 */
export function Running({ room, race, children }) {
  const note = raceFacts(room, race);
  const until = race.ends_at ?? 0;
  if (room.mode.own_clock) {
    const title = h("bdi", { translate: false }, roomTitle(room));
    const closes = h(TimeLeft, { closesAt: until });
    return h(Stage, { mood: "idle", title, note: closes }, h(RaceTable, { race }));
  }
  if (room.phase === "countdown") {
    const seconds = h(Clock, { until: race.starts_at, format: (ms) => String(ms / 1000) });
    return h(
      Stage,
      { mood: "happy", title: t("screen-get-ready"), note },
      h("p", { class: "stage-count" }, seconds),
    );
  }
  const time = h(Clock, { until });
  const title =
    race.ending === "time_limit" ? rich("screen-left", { time }) : rich("screen-closing", { time });
  return h(Stage, { mood: "idle", title, note }, h(RaceTable, { race }), children);
}
