/** @import { RoomView } from "../messages.js" */
import { useApp } from "../app/hooks.js";
import { t } from "../app/text.js";
import { Button } from "../ui/button.js";
import { h } from "../vendor/preact.js";
import { MemberList } from "./members.js";
import { betweenRaces, isPerson, useRole } from "./role.js";
import { factLine } from "./titles.js";

const LEVELS = /** @type {const} */ (["beginner", "easy", "medium", "hard", "expert"]);

function BotButtons() {
  const app = useApp();
  return h(
    "div",
    { class: "add-bot", role: "group", "aria-label": t("members-add-bot") },
    h("span", { class: "muted small", "aria-hidden": "true" }, t("members-add-bot")),
    LEVELS.map((level) =>
      h(
        Button,
        { look: "small quiet outlined", onClick: () => app.ask({ t: "add_bot", level }) },
        t(`level-${level}`),
      ),
    ),
  );
}

/** Where membership lasts, Leave only closes the page, and this gives the place up. */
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
  return h(Button, { look: "small quiet", onClick: quit }, t("members-quit"));
}

/** @param {RoomView} room */
function headCount({ members, watchers, mode }) {
  if (mode.own_clock) return t("count-players", { count: members.length });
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
  const { me, hosting } = useRole();
  const { own_clock, keeps_members } = room.mode;
  const arranging = hosting && betweenRaces(room);
  return h(
    "section",
    { class: "panel" },
    h(
      "header",
      null,
      h("h2", null, own_clock ? t("members-list") : t("members-title")),
      h("p", { class: "muted small", role: "status" }, headCount(room)),
    ),
    h(MemberList, { room }),
    arranging &&
      room.options.teams &&
      h(
        Button,
        { look: "small", icon: "again", onClick: () => app.ask({ t: "shuffle_teams" }) },
        t("members-shuffle"),
      ),
    arranging && h(BotButtons, null),
    keeps_members && me && !hosting && h("div", { class: "actions flush" }, h(QuitButton, null)),
  );
}
