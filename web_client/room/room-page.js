/** @import { RoomView } from "../messages.js" */
/** @import { Address } from "./entrance.js" */
import { Frame } from "../app/frame.js";
import { useApp, useProfile, useRoom, useSignal } from "../app/hooks.js";
import { later } from "../app/later.js";
import { remember } from "../app/preferences.js";
import { useAtTable } from "../race/at-table.js";
import { RaceScreen } from "../race/race-screen.js";
import { Loading } from "../ui/state.js";
import { h, useEffect } from "../vendor/preact.js";
import { useEntrance } from "./entrance.js";

// The table comes first. The rest of a room is fetched when it is needed.
const ClosedDoor = later(async () => (await import("./door.js")).ClosedDoor);
const NamePrompt = later(async () => (await import("./door.js")).NamePrompt);
const Lobby = later(async () => (await import("./lobby.js")).Lobby);
const Results = later(async () => (await import("./results.js")).Results);
const Gallery = later(async () => (await import("./gallery.js")).Gallery);
const Projector = later(async () => (await import("./projector.js")).Projector, {
  sheet: "projector",
});
const RaceTalk = later(async () => (await import("./talk.js")).RaceTalk, { Waiting: () => null });

/** Every address that shows a room: it enters, and shows the screen for the room's phase. @param {Address} address */
export function RoomPage(address) {
  const app = useApp();
  const { inside, refusal } = useEntrance(address);
  const room = useRoom();
  const profile = useProfile();
  const entry = useSignal(app.session.entry);
  const left = useSignal(app.session.left);
  const atTable = useAtTable();

  // The home page offers the way back to both.
  useEffect(() => {
    if (room?.kind === "practice") remember("practising", room.phase !== "finished");
    else if (
      room?.kind === "hosted" &&
      !room.options.public &&
      entry?.invitation?.code &&
      !entry.watching
    )
      remember("private-room", entry.code);
  }, [room, entry]);

  const reason = refusal ?? (inside ? left : null);
  if (reason) return h(Frame, { title: "No way in" }, h(ClosedDoor, { reason, address }));
  if (!inside || !room || !entry || !profile) return h(Frame, { title: "" }, h(Loading, null));
  if (address.door === "screen") return h(Projector, { room, entry });
  if (atTable) {
    const chat = entry.invitation ? h(RaceTalk, { room }) : null;
    return h(RaceScreen, { chat });
  }
  if (address.door === "room" && room.kind === "hosted" && (!profile.named || entry.watching)) {
    return h(Frame, { title: "Your name" }, h(NamePrompt, { room, entry }));
  }
  const [title, screen] = screenFor(room);
  return h(Frame, { title, wide: screen === Gallery }, h(screen, { room, entry }));
}

/** @param {RoomView} room @returns {[string, typeof Lobby]} */
function screenFor({ phase }) {
  if (phase === "lobby") return ["Room", Lobby];
  return phase === "finished" ? ["Results", Results] : ["Watching", Gallery];
}
