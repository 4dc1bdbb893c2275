import { useApp, useRoom } from "../state/hooks.js";
import { t } from "../state/text.js";

/** What I am told while I only play along, or else null. */
export function useAlongNote() {
  const ownClock = useRoom()?.mode.own_clock;
  if (!useApp().session.playingAlong.value) return null;
  return ownClock ? t("along-note") : t("along-note-live");
}
