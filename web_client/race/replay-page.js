// The lasting page of a finished race: its result, and its replay for as long as that is kept.

import { Frame } from "../app/frame.js";
import { useAnswer } from "../app/hooks.js";
import { later } from "../app/later.js";
import { ResultLinks } from "../room/result-links.js";
import { ResultTable } from "../room/result-table.js";
import { Button } from "../ui/button.js";
import { Loading, State } from "../ui/state.js";
import { count, dateTime } from "../ui/words.js";
import { h, useMemo } from "../vendor/preact.js";
import { useDeal } from "./deal.js";

/** @import { RaceFile, Result } from "../messages.js" */

const Replay = later(async () => (await import("./replay.js")).Replay, { sheet: "replay" });

const KINDS = Object.freeze({
  hosted: "Race",
  quick: "Quick race",
  practice: "Practice game",
  daily: "Daily deal",
});

/** @param {{ result: Result }} props */
function ReplayIfOpen({ result }) {
  const { answer, refusal } = useAnswer({ t: "get_replay", race: result.race });
  const file = useMemo(() => answer && /** @type {RaceFile} */ (JSON.parse(answer.file)), [answer]);
  const { deal, problem = refusal?.message } = useDeal(file?.seed, result.options.suits);
  if (file && deal) return h(Replay, { file, deal });
  if (!problem) return h(Loading, { text: "Fetching the replay…" });
  const closed = refusal?.code === "not_revealed";
  const title = closed ? `The replay opens on ${dateTime(result.reveal_at)}` : "No replay";
  return h("div", { class: "panel" }, h(State, { mood: "asleep", title, text: problem }));
}

/** @param {{ result: Result }} props */
function FinishedRace({ result }) {
  const { suits, rank_by } = result.options;
  const facts = [
    count(suits, "suit"),
    count(result.players.length, "racer"),
    dateTime(result.started_at),
  ];
  return [
    h(
      "header",
      null,
      h("h1", null, KINDS[result.kind]),
      h("p", { class: "muted" }, facts.join(" · ")),
    ),
    h(ReplayIfOpen, { result }),
    h(
      "section",
      { class: "panel" },
      h("h2", null, "Result"),
      result.struck &&
        h("p", { class: "muted" }, "The operator took this result off the leaderboards."),
      h(ResultTable, { players: result.players, rankBy: rank_by }),
      h(
        "p",
        { class: "muted small" },
        `Replay kept until ${dateTime(result.replay_until)}. The result stays.`,
      ),
    ),
    h(ResultLinks, { result }),
  ];
}

/** @param {{ race: string }} props */
export function ReplayPage({ race }) {
  const { answer, refusal } = useAnswer({ t: "get_result", race });
  const content = () => {
    if (answer) return h(FinishedRace, { key: race, result: answer.result });
    if (!refusal) return h(Loading, null);
    const home = h(Button, { href: "/" }, "Home");
    return h(
      State,
      { mood: "sad", title: "No race here", text: refusal.message, page: true },
      home,
    );
  };
  return h(Frame, { title: "Replay", wide: true }, content());
}
