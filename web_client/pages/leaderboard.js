/** @import { BoardName } from "./board.js" */

import { Frame } from "../app/frame.js";
import { useApp } from "../app/hooks.js";
import { t } from "../app/text.js";
import { Button } from "../ui/button.js";
import { Choice, SuitChoice } from "../ui/fields.js";
import { h } from "../vendor/preact.js";
import { LiveBoard } from "./board.js";
import { LengthChoice, SuitsNotice, useFilters } from "./filters.js";
import { quickRace } from "./ways-to-race.js";

/** @type {BoardName[]} */
const BOARDS = ["all", "week", "today", "rating", "daily"];

/** @param {{url: URL}} props */
export function LeaderboardPage({ url }) {
  const app = useApp();
  const { suits, page, show } = useFilters(url);
  const sprint = url.searchParams.get("sprint") === "1";
  const boards = BOARDS.filter((board) => !sprint || board !== "daily");
  const board = boards.find((board) => board === url.searchParams.get("board")) ?? "all";
  const ofWins = board !== "rating" && board !== "daily";
  const race = () => quickRace(app, suits, sprint);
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
          h(
            "p",
            { class: "muted live" },
            sprint ? t(`leaders-sprint-${board}`) : t(`leaders-about-${board}`),
          ),
        ),
        board === "daily"
          ? h(
              Button,
              { look: "primary", icon: "moon", href: `/daily?suits=${suits}` },
              t("game-daily"),
            )
          : h(
              Button,
              { look: "primary", icon: sprint ? "timer" : "bolt", onClick: race },
              sprint ? t("game-sprint") : t("game-quick"),
            ),
      ),
      h(SuitsNotice, { url, suits }),
      h(
        "div",
        { class: "filters" },
        h(SuitChoice, { value: suits, onChange: (suits) => show({ suits }) }),
        h(LengthChoice, { sprint, onChange: (sprint) => show({ sprint: Number(sprint) }) }),
        h(Choice, {
          label: t("board-label"),
          value: board,
          choices: boards.map((board) => /** @type {const} */ ([board, t(`leaders-tab-${board}`)])),
          onChange: (board) => show({ board: `${board}` }),
        }),
      ),
      h(LiveBoard, {
        of: { board, suits, sprint },
        page,
        onPage: (page) => show({ page }),
        empty: sprint
          ? t(`leaders-no-sprint-${ofWins ? "wins" : board}`)
          : t(`leaders-empty-${ofWins ? "wins" : board}`),
        replays: ofWins,
      }),
    ),
  );
}
