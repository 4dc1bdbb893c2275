// The review of one game. Its puzzles and the solver's win each have an address, so Back ends them.

import { Frame } from "../../app/frame.js";
import { useAnswer } from "../../app/hooks.js";
import { t } from "../../app/text.js";
import { rulesOf } from "../../table/rules.js";
import { Button } from "../../ui/button.js";
import { Name } from "../../ui/name.js";
import { refusalText } from "../../ui/refusal.js";
import { Loading, State } from "../../ui/state.js";
import { h, useMemo, useRef, useState } from "../../vendor/preact.js";
import { SideTable } from "../card-table.js";
import { numberIn, replayAddress } from "../replay/addresses.js";
import { Curve } from "../replay/curve.js";
import { MoveList } from "../replay/move-list.js";
import { Transport, usePlayback } from "../replay/playback.js";
import { Tally } from "../replay/replay.js";
import { TimedGame } from "../replay/timed-game.js";
import { LastSolved, Mistakes, Praise } from "./findings.js";
import { Puzzle } from "./puzzle.js";
import { Solution } from "./solution.js";

/** @import { GetReview, Placing, Review } from "../../messages.js" */
/** @import { ComponentChildren } from "../../vendor/preact.js" */

/**
 * The review so far. Its parts are asked for in turn, the quickest first, and each answer holds
 * the earlier parts too.
 * @param {string} race @param {number} seat
 */
function useReview(race, seat) {
  /** @param {GetReview["parts"]} parts @returns {GetReview} */
  const request = (parts) => ({ t: "get_review", race, seat, parts });
  const chances = useAnswer(request("chances"));
  const mistakes = useAnswer(chances.answer && request("mistakes"));
  const all = useAnswer(mistakes.answer && request("all"));
  return {
    review: all.answer ?? mistakes.answer ?? chances.answer,
    whole: all.answer !== null,
    refusal: chances.refusal ?? mistakes.refusal ?? all.refusal,
  };
}

/**
 * @param {object} props
 * @param {Review} props.review
 * @param {TimedGame} props.game
 * @param {boolean} props.whole No more of the review is to come.
 * @param {number[]} props.solved The puzzles, by their place among the mistakes.
 * @param {ComponentChildren} props.trouble Why the rest did not come, if it did not.
 */
function Overview({ review, game, whole, solved, trouble }) {
  const playback = usePlayback([game]);
  const shown = useRef(/** @type {HTMLElement | null} */ (null));
  const after = game.playedBy(playback.time);
  const table = game.tables[after];
  /** @param {number} to */
  const onSeek = (to) => playback.seek(game.times[to]);
  /** @param {number} to */
  const onSee = (to) => {
    onSeek(to);
    shown.current?.scrollIntoView({ block: "nearest" });
  };
  // A paused table outlines the move that was played on it.
  const suggestion = playback.running ? null : game.actions[after];
  return h(
    "div",
    { class: "review" },
    h(
      "div",
      { class: "stack review-findings" },
      trouble,
      (review.mistakes || !trouble) && h(Mistakes, { review, solved, onSee }),
      review.mistakes && !trouble && h(LastSolved, { review, whole, onSee }),
      h(Praise, { review, onSee }),
    ),
    h(
      "section",
      { class: "replay-side review-game", ref: shown },
      h(Tally, { table, words: t("review-position", { move: after, moves: game.actions.length }) }),
      h(SideTable, { table, rules: game.rules, suggestion }),
      h(Curve, { review, after, onSeek }),
      h(Transport, { playback }),
      h("p", { class: "muted small" }, t("curve-whose")),
    ),
    h(
      "section",
      { class: "panel review-moves" },
      h("h2", null, t("moves-title")),
      h(MoveList, { game, after, mistakes: review.mistakes, seek: playback.seek }),
    ),
  );
}

/** @typedef {{ race: string, seat: number, player?: Placing, url: URL }} Props */

/** @param {Props & { onRetry: () => void }} props */
function ArrivingReview({ race, seat, player, url, onRetry }) {
  const { review, whole, refusal } = useReview(race, seat);
  const game = useMemo(
    () => review && new TimedGame(review.deal, rulesOf(review.options), review.actions),
    [review === null],
  );
  const [solved, setSolved] = useState(/** @type {number[]} */ ([]));
  /** @param {ComponentChildren[]} content */
  const framed = (...content) => h(Frame, { title: t("review-title"), wide: true }, ...content);
  const replay = h(Button, { icon: "eye", href: replayAddress(race, seat) }, t("review-replay"));
  const retry = h(Button, { onClick: onRetry }, t("try-again"));

  if (!review || !game) {
    if (!refusal) return framed(h(Loading, { text: t("review-working") }));
    const text = refusalText(refusal);
    return framed(
      h(State, { mood: "asleep", title: t("review-none"), text, page: true }, retry, replay),
    );
  }
  const index = (numberIn(url, "mistake") ?? 0) - 1;
  if (review.mistakes?.[index]) {
    const onSolved = () => setSolved([...solved, index]);
    return h("main", null, h(Puzzle, { key: index, review, game, index, onSolved }));
  }
  if (url.searchParams.has("solution") && review.last_solved !== null) {
    return h("main", null, h(Solution, { review, game, after: review.last_solved }));
  }
  const trouble =
    refusal &&
    h("section", { class: "panel", role: "alert" }, h("p", null, refusalText(refusal)), retry);
  return framed(
    h(
      "header",
      { class: "replay-head" },
      h(
        "div",
        null,
        h("h1", null, t("review-title")),
        h(
          "ul",
          { class: "terms muted" },
          player && h("li", null, h(Name, { of: player, among: [] })),
          h("li", null, t("count-suits", { count: review.options.suits })),
        ),
      ),
      !review.secret && replay,
    ),
    review.secret && h("p", { class: "muted" }, t("review-secret")),
    h(Overview, { review, game, whole, solved, trouble }),
  );
}

/** @param {Props} props */
export function ReviewPage(props) {
  const [tries, setTries] = useState(0);
  return h(ArrivingReview, { ...props, key: tries, onRetry: () => setTries(tries + 1) });
}
