/** @import { ComponentType } from "preact" */
/** @import { PageName } from "./state/addresses.js" */

import { HomePage } from "./pages/home.jsx";
import { RoomPage } from "./room/room-page.jsx";
import { pageAt, showsRoom } from "./state/addresses.js";
import { Loading } from "./ui/empty-state.jsx";
import { Frame } from "./ui/frame.jsx";
import { later } from "./ui/later.jsx";

const Waiting = () => (
  <Frame title="">
    <Loading />
  </Frame>
);

/** @param {Parameters<typeof later>[0]} name */
const page = (name) => later(name, { Waiting });

const LostPage = page("LostPage");

/** The component of each page in paths.json. @type {Record<PageName, ComponentType<any>>} */
const PAGES = {
  home: HomePage,
  room: RoomPage,
  watch: RoomPage,
  screen: RoomPage,
  practice: RoomPage,
  deal: RoomPage,
  daily: page("DailyPage"),
  rooms: page("RoomsPage"),
  leaderboard: page("LeaderboardPage"),
  replay: page("ReplayPage"),
  ghost: page("GhostPage"),
  series: page("SeriesPage"),
  learn: page("LearnPage"),
  lesson: page("LessonPage"),
  profile: page("ProfilePage"),
  link: page("LinkPage"),
};

/**
 * The component for an address. Its props are the parts of the path, and `way`, the page's name.
 * @param {URL} url
 */
export function route(url) {
  const { name, parts } = pageAt(url);
  const props = { ...parts, way: name };
  if (!name) return { Page: LostPage, props };
  return { Page: showsRoom(url) ? RoomPage : PAGES[name], props };
}
