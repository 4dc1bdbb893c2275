import { useApp, useRoom } from "../state/hooks.js";

/**
 * Whether the race screen should be up. After my win it stays for the celebration, even if the race
 * is over.
 */
export function useAtTable() {
  const { session, liveGame } = useApp();
  const room = useRoom();
  const celebrating = liveGame.celebrating.value;
  if (!room) return false;
  if (room.shuffling && room.mode.solo) return true;
  const me = room.race?.racers.find((racer) => racer.seat === session.seat);
  if (!me || room.phase === "lobby") return false;
  const over = room.phase === "finished" || me.over;
  return !over || (celebrating && liveGame.current.value?.race === room.race?.id);
}
