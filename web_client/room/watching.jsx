/** @import { RaceView } from "../net/messages.js" */
/** @import { RoomProps } from "./panels.jsx" */

import { wordsOf } from "../game/modes.js";
import { WatchScreen } from "../race/watch-screen.jsx";
import { useApp } from "../state/hooks.js";
import { t } from "../state/text.js";
import { Button } from "../ui/button.jsx";
import { ChatPanel } from "./chat/chat.jsx";
import { Heading } from "./heading.jsx";
import { LastCallButton } from "./host-buttons.jsx";
import { MembersPanel } from "./members-panel.jsx";
import { useRole } from "./role.js";
import { JoinButton, LeaveButton } from "./room-buttons.jsx";
import { comingRound, factLine, roundTitle } from "./titles.js";

/** A running race, for whoever has no seat in it. @param {RoomProps} props */
export function Watching({ room, entry }) {
  const app = useApp();
  const { me, isHost } = useRole();
  const { joinRunning, waitingToJoin } = wordsOf(room);
  const { options, racers } = /** @type {RaceView} */ (room.race);
  const look = "primary";
  const words = t(joinRunning);
  const note = [
    roundTitle(room, comingRound(room)),
    t("count-suits", { count: options.suits }),
    t("members-racers", { count: racers.length }),
    me?.waiting && t(waitingToJoin),
  ];
  const chat = entry.invitation?.code && <ChatPanel room={room} />;
  return (
    <>
      <Heading title={t("watching-title")} note={factLine(note)}>
        {me ? (
          !me.waiting && (
            <Button look={look} onClick={() => app.ask({ t: "sit" })}>
              {words}
            </Button>
          )
        ) : (
          <JoinButton room={room} entry={entry} look={look} words={words} />
        )}
        <LastCallButton room={room} />
        <LeaveButton />
      </Heading>
      <WatchScreen />
      {isHost ? (
        <div class="columns even">
          <MembersPanel room={room} />
          {chat}
        </div>
      ) : (
        chat
      )}
    </>
  );
}
