/** @import { RoomView } from "../net/messages.js" */

import { gatheringOf, wordsOf } from "../game/modes.js";
import { useApp } from "../state/hooks.js";
import { BOT_LEVELS } from "../state/preferences.js";
import { t } from "../state/text.js";
import { Button } from "../ui/button.jsx";
import { MemberList } from "./members.jsx";
import { betweenRaces, isPerson, useRole } from "./role.js";
import { factLine } from "./titles.js";

function BotButtons() {
  const app = useApp();
  return (
    <div class="add-bot" role="group" aria-label={t("members-add-bot")}>
      <span class="muted small" aria-hidden="true">
        {t("members-add-bot")}
      </span>
      {BOT_LEVELS.filter((level) => level !== "auto").map((level) => (
        <Button look="small quiet outlined" onClick={() => app.ask({ t: "add_bot", level })}>
          {t(`level-${level}`)}
        </Button>
      ))}
    </div>
  );
}

/** In a room that keeps its members, Leave only closes the page. This button ends the membership. */
function QuitButton() {
  const app = useApp();
  const quit = async () => {
    const question = {
      title: t("members-quit-question"),
      text: t("members-quit-effect"),
      yes: t("members-quit-yes"),
    };
    if ((await app.confirm(question)) && (await app.ask({ t: "leave", for_good: true }))) {
      await app.leave();
    }
  };
  return (
    <Button look="small quiet" onClick={quit}>
      {t("members-quit")}
    </Button>
  );
}

/** @param {RoomView} room */
function headCount(room) {
  const { members, watchers } = room;
  if (!gatheringOf(room).seats) return t("count-players", { count: members.length });
  const here = members.filter((member) => member.present || !isPerson(member));
  const racers = here.filter(({ seated }) => seated).length;
  const watching = here.length - racers + watchers;
  return factLine([
    t("members-racers", { count: racers }),
    watching > 0 && t("members-watching", { count: watching }),
  ]);
}

/** @param {{room: RoomView}} props */
export function MembersPanel({ room }) {
  const app = useApp();
  const { me, isHost } = useRole();
  const arranging = isHost && betweenRaces(room);
  return (
    <section class="panel">
      <header>
        <h2>{t(wordsOf(room).members)}</h2>
        <p class="muted small" role="status">
          {headCount(room)}
        </p>
      </header>
      <MemberList room={room} />
      {arranging && room.options.teams && (
        <Button look="small" icon="again" onClick={() => app.ask({ t: "shuffle_teams" })}>
          {t("members-shuffle")}
        </Button>
      )}
      {arranging && <BotButtons />}
      {room.mode.keeps_members && me && !isHost && (
        <div class="actions flush">
          <QuitButton />
        </div>
      )}
    </section>
  );
}
