/** @import { RoomProps } from "./panels.jsx" */

import { useEffect } from "preact/hooks";
import { useApp, useProfile } from "../state/hooks.js";
import { t } from "../state/text.js";
import { EmptyState, Loading } from "../ui/empty-state.jsx";
import { nameOf } from "../ui/name.jsx";
import { NameForm } from "../ui/name-form.jsx";
import { RecoverButton } from "./returning.jsx";
import { hostOf, isPerson } from "./role.js";
import { factLine, roomTitle } from "./titles.js";

/** Friends need a name to know each other by. Until I have typed one, I only watch. @param {RoomProps} props */
export function NamePrompt({ room, entry }) {
  const app = useApp();
  const named = useProfile()?.named;
  // Once I have a name, going to this address again joins the room.
  useEffect(() => {
    if (named) app.router.go(location.href);
  }, [named]);
  if (named) return <Loading />;
  const host = hostOf(room);
  const mine = room.host === app.session.player;
  const { own_clock, keeps_members } = room.mode;
  const people = room.members.filter((member) => isPerson(member) && (member.present || own_clock));
  const welcome = own_clock
    ? t("entry-any-time")
    : host?.present && !host.placeholder && t("entry-host-waits", { name: nameOf(host) });
  const invitation = [
    welcome && [welcome, <br />],
    factLine([
      t("count-suits", { count: room.options.suits }),
      t("count-players", { count: people.length }),
    ]),
  ];
  const theirs = room.options.title || own_clock ? roomTitle(room) : t("entry-invited");
  return (
    <div class="room-notice">
      <EmptyState
        page
        mood="happy"
        title={mine ? t("entry-own-room") : theirs}
        text={mine ? t("entry-own-name") : invitation}
      />
      <NameForm action={mine ? t("entry-go-in") : t("entry-join")} focus />
      {!mine && <a href={`/watch/${entry.code}`}>{t("entry-only-watch")}</a>}
      {!mine && keeps_members && <RecoverButton />}
    </div>
  );
}
