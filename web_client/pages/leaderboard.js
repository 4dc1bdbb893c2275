/** @import { BoardName } from "./board.js" */
import { Frame } from "../app/frame.js";
import { useApp } from "../app/hooks.js";
import { t } from "../app/text.js";
import { Button } from "../ui/button.js";
import { Choice, SuitChoice } from "../ui/fields.js";
import { h } from "../vendor/preact.js";
import { LiveBoard } from "./board.js";
import { SuitsNotice, useFilters } from "./filters.js";

/** @type {BoardName[]} */
const BOARDS = ["all", "week", "today", "rating", "daily"];

/** @param {{url: URL}} props */
export function LeaderboardPage({ url }) {
  const app = useApp();
  const { suits, page, show } = useFilters(url);
  const board = BOARDS.find((board) => board === url.searchParams.get("board")) ?? "all";
  const ofWins = board !== "rating" && board !== "daily";
  const race = () => app.enter({ t: "quick_race", suits });
  return h(
    Frame,
    { title: t("leaders-title") },
    h(
      "div",
      { class: "reading stack" },
      h(
        "header",
        { class: "page-head" },
        h(
          "div",
          null,
          h("h1", null, t("leaders-title")),
          h("p", { class: "muted live" }, t(`leaders-about-${board}`)),
        ),
        board === "daily"
          ? h(
              Button,
              { look: "primary", icon: "moon", href: `/daily?suits=${suits}` },
              t("game-daily"),
            )
          : h(Button, { look: "primary", icon: "bolt", onClick: race }, t("game-quick")),
      ),
      h(SuitsNotice, { url, suits }),
      h(
        "div",
        { class: "filters" },
        h(SuitChoice, { value: suits, onChange: (suits) => show({ suits }) }),
        h(Choice, {
          label: t("board-label"),
          value: board,
          choices: BOARDS.map((board) => /** @type {const} */ ([board, t(`leaders-tab-${board}`)])),
          onChange: (board) => show({ board: `${board}` }),
        }),
      ),
      h(LiveBoard, {
        of: { board, suits },
        page,
        onPage: (page) => show({ page }),
        empty: t(`leaders-empty-${ofWins ? "wins" : board}`),
        replays: ofWins,
      }),
    ),
  );
}
