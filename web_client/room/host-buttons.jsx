// What a host presses to run the room, on its page, at the table and on the big screen.

import { wordsOf } from "../game/modes.js";
/** @import { RoomView } from "../net/messages.js" */
import { useApp } from "../state/hooks.js";
import { t } from "../state/text.js";
import { Button } from "../ui/button.jsx";
import { useRole } from "./role.js";
import { comingRound } from "./titles.js";

/** @param {RoomView} room */
function startWords(room) {
  const { options, phase, series } = room;
  const words = wordsOf(room);
  if (series?.over) return t("host-next-series");
  if (options.rounds || options.knockout) return t(words.startRound, { round: comingRound(room) });
  return t(phase === "lobby" ? words.startFirst : words.startNext);
}

/** @param {{room: RoomView, look: string}} props */
export function StartButton({ room, look }) {
  const app = useApp();
  const disabled = room.shuffling;
  const start = () => app.ask({ t: "start" });
  if (!room.rematch) {
    return (
      <Button look={look} icon="play" disabled={disabled} onClick={start}>
        {startWords(room)}
      </Button>
    );
  }
  const rematch = () => app.ask({ t: "again", rematch: true });
  return (
    <>
      <Button look={look} icon="again" disabled={disabled} onClick={rematch}>
        {t("host-rematch")}
      </Button>
      <Button look="quiet" disabled={disabled} onClick={start}>
        {t("host-new-deal")}
      </Button>
    </>
  );
}

/** Ends a race that drags on. It shows only to a host who may. @param {{room: RoomView}} props */
export function LastCallButton({ room }) {
  const app = useApp();
  const { isHost } = useRole();
  const allowed = isHost && room.mode.last_call && room.phase === "racing";
  if (!allowed || room.race?.ending === "last_call") return null;
  const call = async () => {
    const question = {
      title: t("host-last-call-question"),
      text: t("host-last-call-effect"),
      yes: t("host-last-call-yes"),
    };
    if (await app.confirm(question)) await app.ask({ t: "last_call" });
  };
  return (
    <Button icon="flag" onClick={call}>
      {t("host-last-call")}
    </Button>
  );
}
