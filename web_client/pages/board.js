/** @import { Board, BoardRow } from "../messages.js" */
/** @import { GridColumn } from "../ui/grid.js" */
import { useFollowing, useLatest } from "../app/feed.js";
import { useProfile } from "../app/hooks.js";
import { turned } from "../race/lanes.js";
import { Button } from "../ui/button.js";
import { Grid, Place } from "../ui/grid.js";
import { Name } from "../ui/name.js";
import { Loading, State } from "../ui/state.js";
import { count, raceTime } from "../ui/words.js";
import { h } from "../vendor/preact.js";

/** @typedef {Board["board"]} BoardName */

/** @param {BoardName} board @param {string | undefined} me @returns {GridColumn<BoardRow>[]} */
function columnsOf(board, me) {
  /** @type {GridColumn<BoardRow>[]} */
  const who = [
    { head: "#", look: "rank", cell: ({ place }) => h(Place, { place }) },
    // A namesake may be on another page, so here everyone shows their tag.
    { head: "Player", look: "who", cell: (row) => h(Name, { of: row, you: row.player === me }) },
  ];
  if (board === "rating")
    return [
      ...who,
      { head: "Rating", look: "major", cell: ({ rating }) => Math.round(rating ?? 0) },
    ];
  /** @type {GridColumn<BoardRow>[]} */
  const game = [
    { head: "Score", look: "major", cell: ({ score }) => score },
    { head: "Time", cell: ({ time_ms }) => raceTime(time_ms ?? 0) },
  ];
  if (board === "daily")
    return [
      ...who,
      { head: "Runs", cell: ({ runs }) => runs },
      { head: "Turned", cell: ({ face_down }) => turned({ face_down: face_down ?? 0 }) },
      ...game,
    ];
  return [
    ...who,
    ...game,
    {
      head: "Replay",
      look: "onward",
      cell: ({ race, name }) =>
        h(Button, {
          look: "quiet small square",
          icon: "play",
          label: `Replay of ${name}`,
          href: `/race/${race}`,
        }),
    },
  ];
}

/**
 * One page of a live leaderboard, and my own row with its neighbours if it is on another.
 * @param {{board: BoardName, suits: 1 | 2 | 4, page: number, onPage: (page: number) => void, empty: string}} props
 */
export function LiveBoard({ board, suits, page, onPage, empty }) {
  const me = useProfile()?.player;
  const [shown, around] = [useLatest("board"), useLatest("around")];
  useFollowing({ t: "follow_board", board, suits, page });
  const wanted = (/** @type {{board: string, suits: number}} */ news) =>
    news.board === board && news.suits === suits;
  if (!shown || !wanted(shown)) return h("div", { class: "panel board" }, h(Loading, null));
  if (shown.total === 0)
    return h(
      "div",
      { class: "panel board" },
      h(State, { mood: "waiting", title: "The top spot is free", text: empty }),
    );
  const mine = (/** @type {BoardRow} */ { player }) => player === me;
  const columns = columnsOf(board, me);
  const neighbours = around && wanted(around) && !shown.rows.some(mine) ? around.rows : [];
  return [
    neighbours.length > 0 &&
      h(
        "section",
        { class: "panel" },
        h("h2", null, "Around you"),
        h(Grid, { label: "Around you", columns, lines: neighbours, mine }),
      ),
    h(
      "div",
      { class: "panel board" },
      h(Grid, {
        key: `${board} ${suits} ${shown.page}`,
        label: "Leaderboard",
        columns,
        lines: shown.rows,
        mine,
      }),
      h(
        "nav",
        { class: "pager", "aria-label": "Pages" },
        h(
          "p",
          { class: "muted small" },
          count(shown.total, "player"),
          shown.pages > 1 && ` · page ${shown.page} of ${shown.pages.toLocaleString("en")}`,
        ),
        shown.pages > 1 && [
          h(Button, {
            look: "square",
            icon: "back",
            label: "Previous page",
            disabled: shown.page <= 1,
            onClick: () => onPage(Math.min(shown.page - 1, shown.pages)),
          }),
          h(Button, {
            look: "square",
            icon: "next",
            label: "Next page",
            disabled: shown.page >= shown.pages,
            onClick: () => onPage(shown.page + 1),
          }),
        ],
      ),
    ),
  ];
}

/** The page that an address asks for. @param {URL} url */
export const pageIn = (url) =>
  Number(/^[1-9]\d{0,4}$/.exec(url.searchParams.get("page") ?? "") ?? 1);
