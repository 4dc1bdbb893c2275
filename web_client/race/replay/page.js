// The lasting page of a finished race: its result, and its replay for as long as that is kept.

import { Frame } from "../../app/frame.js";
import { useAnswer, useProfile } from "../../app/hooks.js";
import { t } from "../../app/text.js";
import { ResultLinks } from "../../room/result-links.js";
import { ResultTable } from "../../room/result-table.js";
import { Button } from "../../ui/button.js";
import { refusalText } from "../../ui/refusal.js";
import { Loading, State } from "../../ui/state.js";
import { dateTime } from "../../ui/words.js";
import { h, useMemo } from "../../vendor/preact.js";
import { useDeal } from "../deal.js";
import { ReviewPage } from "../review/page.js";
import { numberIn, reviewAddress } from "./addresses.js";
import { Replay } from "./replay.js";

/** @import { RaceFile, Result } from "../../messages.js" */

/** A replay that is never deleted is said to be kept until the end of the year 9999. */
const FOR_GOOD = Date.UTC(9999, 0);

/** @param {{ result: Result, seat?: number }} props */
function ReplayIfOpen({ result, seat }) {
  const { answer, refusal } = useAnswer({ t: "get_replay", race: result.race });
  const file = useMemo(() => answer && /** @type {RaceFile} */ (JSON.parse(answer.file)), [answer]);
  const dealt = useDeal(file?.seed, result.options.suits);
  if (file && dealt.deal) return h(Replay, { key: seat, file, deal: dealt.deal, seat });
  const text = refusal ? refusalText(refusal) : dealt.problem;
  if (!text) return h(Loading, { text: t("replay-fetching") });
  const title =
    refusal?.code === "not_revealed"
      ? t("replay-opens", { date: dateTime(result.reveal_at) })
      : t("replay-none");
  return h("div", { class: "panel" }, h(State, { mood: "asleep", title, text }));
}

/** @param {{ result: Result, seat?: number, mySeat?: number }} props */
function FinishedRace({ result, seat, mySeat }) {
  const { race, players, options } = result;
  const facts = [
    t("count-suits", { count: options.suits }),
    t("replay-racers", { count: players.length }),
    dateTime(result.started_at),
  ];
  return [
    h(
      "header",
      { class: "replay-head" },
      h(
        "div",
        null,
        h("h1", null, t(`replay-kind-${result.kind}`)),
        h(
          "ul",
          { class: "terms muted" },
          facts.map((fact) => h("li", null, fact)),
        ),
      ),
      mySeat !== undefined &&
        h(Button, { look: "primary", href: reviewAddress(race, mySeat) }, t("replay-review-mine")),
    ),
    h(ReplayIfOpen, { result, seat }),
    h(
      "section",
      { class: "panel" },
      h("h2", null, t("replay-result")),
      result.struck && h("p", { class: "muted" }, t("replay-struck")),
      h(ResultTable, { players, rankBy: options.rank_by }),
      result.replay_until < FOR_GOOD &&
        h("p", { class: "muted small" }, t("replay-kept", { date: dateTime(result.replay_until) })),
    ),
    h(ResultLinks, { result }),
  ];
}

/**
 * `?seat=N` opens the replay on a seat's game, and `?review=N` shows that game's review in its
 * place. `?review` alone is my own game's, or else the winner's.
 * @param {{ race: string, url: URL }} props
 */
export function ReplayPage({ race, url }) {
  const me = useProfile()?.player;
  const { answer, refusal } = useAnswer({ t: "get_result", race });
  const players = answer?.result.players;
  const mySeat = players?.find(({ player, kind }) => player === me && kind !== "ghost")?.seat;
  const reviewed = numberIn(url, "review") ?? mySeat ?? players?.[0]?.seat;
  if (url.searchParams.has("review") && reviewed !== undefined) {
    const player = players?.find(({ seat }) => seat === reviewed);
    return h(ReviewPage, { key: `${race} ${reviewed}`, race, seat: reviewed, player, url });
  }

  function content() {
    const seat = numberIn(url, "seat");
    if (answer) return h(FinishedRace, { key: race, result: answer.result, seat, mySeat });
    if (!refusal) return h(Loading, null);
    return h(
      State,
      { mood: "sad", title: t("replay-no-race"), text: refusalText(refusal), page: true },
      h(Button, { href: "/" }, t("go-home")),
    );
  }
  return h(Frame, { title: t("replay-title"), wide: true }, content());
}
