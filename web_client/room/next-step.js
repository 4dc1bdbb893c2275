/** @import { RoomView } from "../net/messages.js" */

import { duration } from "../state/formats.js";
import { useNow } from "../state/hooks.js";
import { t } from "../state/text.js";
import { isPerson, useRole } from "./role.js";

/** Of the guests whom a start would deal in, how many there are and how many are ready. @param {RoomView} room */
export function readiness({ members, host }) {
  const guests = members.filter(
    (member) => member.seated && member.present && isPerson(member) && member.player !== host,
  );
  return { count: guests.length, ready: guests.filter(({ ready }) => ready).length };
}

/** Between races: one sentence on what the room is waiting for. @param {{room: RoomView}} props */
export function NextStep({ room }) {
  const now = useNow();
  const { me, hosting } = useRole();
  const { mode, members, auto_start_at } = room;
  if (room.shuffling) return t("next-shuffling");
  if (auto_start_at !== null) {
    return t("next-starts-in", { seconds: Math.max(1, Math.ceil((auto_start_at - now) / 1000)) });
  }
  if (!mode.hosted) return t("next-quick");
  if (room.series?.over) return hosting ? t("next-series-over-host") : t("next-series-over");
  if (mode.own_clock) {
    if (!hosting) return room.series?.paused ? t("next-league-paused") : t("next-host-opens");
    return t("next-open-round", { time: duration(room.options.open_for ?? 0) });
  }
  if (room.totals.some(({ player, out_after }) => out_after && player === me?.player && !hosting)) {
    return t("next-knocked-out");
  }
  if (!hosting) return mode.starts_itself ? t("next-host-or-second") : t("next-host");
  const { count, ready } = readiness(room);
  if (count > 0) return ready === count ? t("next-all-ready") : t("next-ready", { ready, count });
  if (!me?.seated) return t("next-no-racers");
  return members.every(isPerson) ? t("next-alone") : t("next-start");
}
