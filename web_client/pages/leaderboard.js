/** @import { BoardName } from "./board.js" */
import { Frame } from "../app/frame.js";
import { useApp } from "../app/hooks.js";
import { recall } from "../app/preferences.js";
import { suitsIn } from "../app/router.js";
import { Button } from "../ui/button.js";
import { Choice, SuitChoice } from "../ui/fields.js";
import { h } from "../vendor/preact.js";
import { LiveBoard, pageIn } from "./board.js";

const BEST_WIN = "Each player’s best win in a quick race, by score and then time";
const WIN_ONE = "Win a quick race, and your name goes here.";

/** @type {{board: BoardName, name: string, about: string, empty: string}[]} */
const BOARDS = [
  { board: "all", name: "All time", about: `${BEST_WIN}.`, empty: WIN_ONE },
  { board: "week", name: "Week", about: `${BEST_WIN}, since Monday (UTC).`, empty: WIN_ONE },
  { board: "today", name: "Today", about: `${BEST_WIN}, since midnight (UTC).`, empty: WIN_ONE },
  {
    board: "rating",
    name: "Rating",
    about: "Skill, from quick races between two or more people.",
    empty: "Race another person in a quick race to get a rating.",
  },
  {
    board: "daily",
    name: "Daily",
    about: "First attempts at today’s daily deal.",
    empty: "Nobody has played today’s deal yet.",
  },
];

/** @param {{url: URL}} props */
export function LeaderboardPage({ url }) {
  const app = useApp();
  const suits = suitsIn(url, recall("suits", /** @type {1 | 2 | 4} */ (1)));
  const { board, about, empty } =
    BOARDS.find(({ board }) => board === url.searchParams.get("board")) ?? BOARDS[0];
  const show = (/** @type {Record<string, unknown>} */ changes) => {
    const query = Object.entries({ suits, board, ...changes }).map((pair) => pair.join("="));
    app.router.go(`/leaderboard?${query.join("&")}`, { replace: true });
  };
  return h(
    Frame,
    { title: "Leaderboards" },
    h(
      "div",
      { class: "reading stack" },
      h(
        "header",
        { class: "page-head" },
        h("div", null, h("h1", null, "Leaderboards"), h("p", { class: "muted live" }, about)),
        board === "daily"
          ? h(
              Button,
              { look: "primary", icon: "moon", href: `/daily?suits=${suits}` },
              "Daily deal",
            )
          : h(
              Button,
              {
                look: "primary",
                icon: "bolt",
                onClick: () => app.enter({ t: "quick_race", suits }),
              },
              "Quick race",
            ),
      ),
      h(
        "div",
        { class: "filters" },
        h(SuitChoice, { value: suits, onChange: (suits) => show({ suits }) }),
        h(Choice, {
          label: "Leaderboard",
          value: board,
          choices: BOARDS.map(({ board, name }) => /** @type {[string, string]} */ ([board, name])),
          onChange: (board) => show({ board }),
        }),
      ),
      h(LiveBoard, { board, suits, page: pageIn(url), onPage: (page) => show({ page }), empty }),
    ),
  );
}
