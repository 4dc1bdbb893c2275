import { useApp, useRoom, useSignal } from "../app/hooks.js";
import { modeOf } from "./mode.js";

/** Whether the race screen should be up. It outlasts a race that my win ends, to celebrate it. */
export function useAtTable() {
  const { session, seat } = useApp();
  const room = useRoom();
  const celebrating = useSignal(seat.celebrating);
  useSignal(session.entry);
  if (!room) return false;
  if (room.shuffling && modeOf(room).solo) return true;
  if (session.seat === null || room.phase === "lobby") return false;
  return room.phase !== "finished" || (celebrating && seat.current.value?.race === room.race?.id);
}
