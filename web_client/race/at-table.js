import { useApp, useRoom } from "../state/hooks.js";

/** Whether the race screen should be up. It outlasts a game that my win ends, to celebrate it. */
export function useAtTable() {
  const { session, seat } = useApp();
  const room = useRoom();
  const celebrating = seat.celebrating.value;
  if (!room) return false;
  if (room.shuffling && room.mode.solo) return true;
  const me = room.race?.racers.find((racer) => racer.seat === session.seat);
  if (!me || room.phase === "lobby") return false;
  const over = room.phase === "finished" || me.over;
  return !over || (celebrating && seat.current.value?.race === room.race?.id);
}
