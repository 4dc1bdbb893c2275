/** @import { FollowBoard, FollowLobby, ServerMessage } from "../net/messages.js" */
/** @import { Message } from "../net/types.js" */
import { useLayoutEffect, useState } from "preact/hooks";
import { useApp } from "./hooks.js";

const RETRY_MS = 2000;

/**
 * Follow the lobby or a leaderboard while this component is shown, again after each reconnect.
 * @param {FollowLobby | FollowBoard} request
 */
export function useFollowing(request) {
  const { socket } = useApp();
  const online = socket.status.value === "open";
  // Layout effects end as their page goes, so an old `unfollow` cannot cancel the next page's feed.
  useLayoutEffect(() => {
    if (!online) return;
    let wanted = true;
    const follow = () => {
      if (wanted) socket.requestOnce(request).catch(() => setTimeout(follow, RETRY_MS));
    };
    follow();
    return () => {
      wanted = false;
      socket.send({ t: "unfollow", feed: request.t === "follow_lobby" ? "lobby" : "board" });
    };
  }, [JSON.stringify(request), online]);
}

/**
 * The latest message of a type.
 * @template {ServerMessage["t"]} T
 * @param {T} type
 */
export function useLatest(type) {
  const { socket } = useApp();
  const [latest, setLatest] = useState(/** @type {Message<T> | null} */ (null));
  useLayoutEffect(() => socket.on(type, setLatest), [type]);
  return latest;
}
