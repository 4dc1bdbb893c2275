/** @import { RoomView } from "../net/messages.js" */
import { useApp, useRoom } from "../state/hooks.js";

/**
 * What I am in the room on show. `me` is my line among its members, which a watcher lacks. A big
 * screen is a watcher, but in the host's browser it has the host's controls.
 */
export function useRole() {
  const { session } = useApp();
  const room = useRoom();
  const entry = session.entry.value;
  const acting = !entry?.watching || entry.screen;
  return {
    me: acting ? room?.members.find(({ player }) => player === session.player) : undefined,
    isHost: acting && room?.host === session.player,
  };
}

/** Whether someone is a person, as bots and ghosts are not. @param {{kind: string}} someone */
export const isPerson = ({ kind }) => kind !== "bot" && kind !== "ghost";

/** @param {RoomView} room */
export const hostOf = ({ members, host }) => members.find(({ player }) => player === host);

/** Whether no race runs, and no round is open. @param {RoomView} room */
export const betweenRaces = ({ phase }) => phase === "lobby" || phase === "finished";
