/** @import { ComponentType } from "../vendor/preact.js" */
/** @import { PageName } from "./addresses.js" */
import { Loading } from "../ui/state.js";
import { h } from "../vendor/preact.js";
import { pageAt, showsRoom } from "./addresses.js";
import { Frame } from "./frame.js";
import { later } from "./later.js";

const Waiting = () => h(Frame, { title: "" }, h(Loading, null));

/** @param {() => Promise<ComponentType<any>>} load */
const page = (load) => later(load, { Waiting });

const room = page(async () => (await import("../room/room-page.js")).RoomPage);
const lost = page(async () => (await import("../pages/lost.js")).LostPage);

/** The component of each page in paths.json. @type {Record<PageName, ComponentType<any>>} */
const PAGES = {
  home: page(async () => (await import("../pages/home.js")).HomePage),
  room,
  watch: room,
  screen: room,
  practice: room,
  deal: room,
  daily: page(async () => (await import("../pages/daily/daily-page.js")).DailyPage),
  rooms: page(async () => (await import("../pages/rooms.js")).RoomsPage),
  leaderboard: page(async () => (await import("../pages/leaderboard.js")).LeaderboardPage),
  replay: page(async () => (await import("../race/replay/page.js")).ReplayPage),
  ghost: page(async () => (await import("../pages/ghost.js")).GhostPage),
  learn: page(async () => (await import("../pages/learn.js")).LearnPage),
  lesson: page(async () => (await import("../race/lesson/opening.js")).LessonPage),
  profile: page(async () => (await import("../pages/profile/profile-page.js")).ProfilePage),
  link: page(async () => (await import("../pages/link.js")).LinkPage),
};

/**
 * The component for an address. Its props are the parts of the path, and `way`, the page's name.
 * @param {URL} url
 */
export function route(url) {
  const { name, parts } = pageAt(url);
  const props = { ...parts, way: name };
  if (!name) return { page: lost, props };
  return { page: showsRoom(url) ? room : PAGES[name], props };
}
