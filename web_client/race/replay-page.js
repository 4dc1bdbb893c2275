// The lasting page of a finished race: its result, and its replay for as long as that is kept.

import { useAnswer, useTitle } from "../app/hooks.js";
import { ResultLinks } from "../room/result-links.js";
import { ResultTable } from "../room/result-table.js";
import { Icon } from "../ui/icon.js";
import { Loading, State } from "../ui/state.js";
import { count, dateTime } from "../ui/words.js";
import { h, useMemo } from "../vendor/preact.js";
import { useDeal } from "./deal.js";
import { Replay } from "./replay.js";

/** @import { RaceFile, Result } from "../messages.js" */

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
  const { deal, problem = refusal?.message } = useDeal(file?.seed, result.options.suits ?? 1);
  if (file && deal) return h(Replay, { file, deal });
  if (!problem) return h(Loading, { text: "Fetching the replay…" });
  const closed = refusal?.code === "not_revealed";
  const title = closed ? `The replay opens on ${dateTime(result.reveal_at)}` : "No replay";
  return h("div", { class: "panel" }, h(State, { mood: "asleep", title, text: problem }));
}

/** @param {{ race: string }} props */
export function ReplayPage({ race }) {
  const { answer, refusal } = useAnswer({ t: "get_result", race });
  useTitle("Replay");
  const home = h("a", { class: "button", href: "/" }, h(Icon, { name: "back" }), "Home");
  if (refusal) {
    return h(
      "main",
      null,
      h(State, { mood: "sad", title: "No race here", text: refusal.message, page: true }, home),
    );
  }
  if (!answer) return h(Loading, null);
  const { result } = answer;
  const { suits = 1, rank_by = "score" } = result.options;
  const facts = [
    count(suits, "suit"),
    count(result.players.length, "racer"),
    dateTime(result.started_at),
  ];
  return h(
    "main",
    { class: "sidelines", key: race },
    h(
      "header",
      { class: "actions" },
      h(
        "div",
        null,
        h("h1", null, KINDS[result.kind]),
        h("p", { class: "muted small" }, facts.join(" · ")),
      ),
      home,
    ),
    h(ReplayIfOpen, { result }),
    h(
      "section",
      { class: "panel" },
      h("h2", null, "Result"),
      result.struck &&
        h("p", { class: "muted" }, "The operator took this result off the leaderboards."),
      h(ResultTable, { players: result.players, rankBy: rank_by }),
      h(ResultLinks, { result }),
      h(
        "p",
        { class: "muted small" },
        `Replay kept until ${dateTime(result.replay_until)}. The result stays.`,
      ),
    ),
  );
}
