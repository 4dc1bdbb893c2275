/** @import { RoomProps } from "./panels.js" */
import { useApp, useProfile } from "../app/hooks.js";
import { t } from "../app/text.js";
import { nameOf } from "../ui/name.js";
import { NameForm } from "../ui/name-form.js";
import { Loading, State } from "../ui/state.js";
import { h, useEffect } from "../vendor/preact.js";
import { RecoverButton } from "./returning.js";
import { hostOf, isPerson } from "./role.js";
import { factLine, roomTitle } from "./titles.js";

/** Friends need a name to know each other by. Until I have typed one, I only watch. @param {RoomProps} props */
export function NamePrompt({ room, entry }) {
  const app = useApp();
  const named = useProfile()?.named;
  // A new visit to this address finds the name, and joins.
  useEffect(() => {
    if (named) app.router.go(location.href);
  }, [named]);
  if (named) return h(Loading, null);
  const host = hostOf(room);
  const mine = room.host === app.session.player;
  const { own_clock, keeps_members } = room.mode;
  const people = room.members.filter((member) => isPerson(member) && (member.present || own_clock));
  const welcome = own_clock
    ? t("entry-any-time")
    : host?.present && !host.placeholder && t("entry-host-waits", { name: nameOf(host) });
  const invitation = [
    welcome && [welcome, h("br", null)],
    factLine([
      t("count-suits", { count: room.options.suits }),
      t("count-players", { count: people.length }),
    ]),
  ];
  const theirs = room.options.title || own_clock ? roomTitle(room) : t("entry-invited");
  return h(
    "div",
    { class: "room-notice" },
    h(State, {
      page: true,
      mood: "happy",
      title: mine ? t("entry-own-room") : theirs,
      text: mine ? t("entry-own-name") : invitation,
    }),
    h(NameForm, { action: mine ? t("entry-go-in") : t("entry-join"), focus: true }),
    !mine && h("a", { href: `/watch/${entry.code}` }, t("entry-only-watch")),
    !mine && keeps_members && h(RecoverButton, null),
  );
}
