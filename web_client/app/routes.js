/** @import { ComponentType } from "../vendor/preact.js" */

import { Loading } from "../ui/state.js";
import { h } from "../vendor/preact.js";
import { Frame } from "./frame.js";
import { later } from "./later.js";

const Waiting = () => h(Frame, { title: "" }, h(Loading, null));

/** @param {() => Promise<ComponentType<any>>} load @param {string} [sheet] */
const page = (load, sheet) => later(load, { Waiting, sheet });

const room = page(async () => (await import("../room/room-page.js")).RoomPage);
const lost = page(async () => (await import("../pages/lost.js")).LostPage);

/** Patterns are matched against the path and query. Named groups become props. @type {[RegExp, ComponentType<any>][]} */
const ROUTES = [
  [/^\/(\?|$)/, page(async () => (await import("../pages/home.js")).HomePage)],
  [/^\/(?<door>room|watch|screen|deal)\/(?<code>[^/?]+)\/?(\?|$)/, room],
  [/^\/(?<door>practice)\/?(\?|$)/, room],
  [/^\/(?<door>daily)\?.*\bplay\b/, room],
  [/^\/daily\/?(\?|$)/, page(async () => (await import("../pages/daily.js")).DailyPage, "pages")],
  [/^\/rooms\/?(\?|$)/, page(async () => (await import("../pages/rooms.js")).RoomsPage, "pages")],
  [
    /^\/leaderboard\/?(\?|$)/,
    page(async () => (await import("../pages/leaderboard.js")).LeaderboardPage, "pages"),
  ],
  [
    /^\/race\/(?<race>[^/?]+)\/?(\?|$)/,
    page(async () => (await import("../race/replay-page.js")).ReplayPage),
  ],
  [
    /^\/race\/(?<id>[^/?]+)\/ghost\/(?<seat>\d+)\/?(\?|$)/,
    page(async () => (await import("../pages/ghost.js")).GhostPage),
  ],
  [/^\/learn\/?(\?|$)/, page(async () => (await import("../pages/learn.js")).LearnPage, "pages")],
  [
    /^\/learn\/lesson\/?(\?|$)/,
    page(async () => (await import("../race/lesson-page.js")).LessonPage),
  ],
  [
    /^\/profile\/?(\?|$)/,
    page(async () => (await import("../pages/profile.js")).ProfilePage, "pages"),
  ],
  [/^\/link\/?(\?|$)/, page(async () => (await import("../pages/link.js")).LinkPage)],
];

/**
 * @param {URL} url
 * @returns {{page: ComponentType<any>, props: Record<string, string>}}
 */
export function route(url) {
  for (const [pattern, page] of ROUTES) {
    const match = pattern.exec(url.pathname + url.search);
    if (match) return { page, props: match.groups ?? {} };
  }
  return { page: lost, props: {} };
}
