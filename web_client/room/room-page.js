/** @import { RoomView } from "../messages.js" */
/** @import { Address } from "./entrance.js" */
import { Frame } from "../app/frame.js";
import { useApp, useProfile, useRoom, useSignal } from "../app/hooks.js";
import { later } from "../app/later.js";
import { t } from "../app/text.js";
import { useAtTable } from "../race/at-table.js";
import { RaceScreen } from "../race/race-screen.js";
import { Loading } from "../ui/state.js";
import { h } from "../vendor/preact.js";
import { useEntrance } from "./entrance.js";

// The table comes first. The rest of a room is fetched when it is needed.
const NotEntered = later(async () => (await import("./not-entered.js")).NotEntered);
const NamePrompt = later(async () => (await import("./name-prompt.js")).NamePrompt);
const Lobby = later(async () => (await import("./lobby.js")).Lobby);
const Results = later(async () => (await import("./results/results.js")).Results);
const Watching = later(async () => (await import("./watching.js")).Watching);
const OpenRound = later(async () => (await import("./challenge/open-round.js")).OpenRound);
const BigScreen = later(async () => (await import("./screen/big-screen.js")).BigScreen);
const TableChat = later(async () => (await import("./chat/table-chat.js")).TableChat, {
  Waiting: () => null,
});

/** Every address that shows a room: it enters, and shows the screen for the room's phase. @param {Address} props */
export function RoomPage({ url, way, code: escaped = "" }) {
  const app = useApp();
  // Unlike decodeURIComponent, this lets a stray % through, for the server to refuse.
  const address = { url, way, code: new URLSearchParams(`code=${escaped}`).get("code") ?? "" };
  const { inside, refusal } = useEntrance(address);
  const room = useRoom();
  const profile = useProfile();
  const entry = useSignal(app.session.entry);
  const left = useSignal(app.session.left);
  const atTable = useAtTable();

  const cause = refusal ?? (inside ? left : null);
  if (cause) return h(Frame, { title: t("entry-tab") }, h(NotEntered, { cause, address }));
  if (!inside || !room || !entry || !profile) return h(Frame, { title: "" }, h(Loading, null));
  if (entry.screen) return h(BigScreen, { room, entry });
  if (atTable) return h(RaceScreen, { chat: room.mode.solo ? null : h(TableChat, { room }) });
  if (way === "room" && room.mode.hosted && (!profile.named || entry.watching)) {
    return h(Frame, { title: t("entry-name-tab") }, h(NamePrompt, { room, entry }));
  }
  const [title, screen] = screenFor(room);
  return h(Frame, { title, wide: screen === Watching }, h(screen, { room, entry }));
}

/** @param {RoomView} room @returns {[string, typeof Lobby]} */
function screenFor({ phase, race, mode, options }) {
  const title = options.title ?? t("room-tab");
  if (phase === "lobby" || !race) return [title, Lobby];
  if (phase === "finished") return [t("results-title"), Results];
  return mode.own_clock ? [title, OpenRound] : [t("watching-tab"), Watching];
}
