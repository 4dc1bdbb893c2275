// Staying the same player through a league that outlasts a cookie or a phone.

/** @import { MemberView, RoomView } from "../messages.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */
import { useApp, useProfile } from "../app/hooks.js";
import { rich, t } from "../app/text.js";
import { Button } from "../ui/button.js";
import { Name, nameOf } from "../ui/name.js";
import { RecoverDialog, RecoveryDialog } from "../ui/recovery.js";
import { h, useState } from "../vendor/preact.js";
import { isPerson, useRole } from "./role.js";

/** @param {ComponentChildren} words @param {ComponentChildren[]} buttons */
const strip = (words, ...buttons) =>
  h("div", { class: "strip room-strip" }, h("p", null, words), buttons);

/** Whether I am a member who has no points here yet. @param {RoomView} room */
function useIsNew({ totals }) {
  const { me } = useRole();
  return Boolean(me) && !totals.some(({ player }) => player === me?.player);
}

/** Offered in a league until my first round has counted. @param {{room: RoomView}} props */
export function RecoveryOffer({ room }) {
  const [open, setOpen] = useState(false);
  const [isNew, recoverable] = [useIsNew(room), useProfile()?.recoverable];
  const league = room.mode.own_clock && room.series;
  return [
    league &&
      isNew &&
      !recoverable &&
      strip(
        t("return-offer"),
        h(Button, { look: "small", icon: "key", onClick: () => setOpen(true) }, t("return-save")),
      ),
    open && h(RecoveryDialog, { onClose: () => setOpen(false) }),
  ];
}

export function RecoverButton() {
  const [open, setOpen] = useState(false);
  return [
    h(Button, { look: "small quiet", icon: "key", onClick: () => setOpen(true) }, t("return-use")),
    open && h(RecoverDialog, { onClose: () => setOpen(false) }),
  ];
}

/** Lets a new guest say of an absent member "that is me". @param {{room: RoomView}} props */
export function ClaimForm({ room }) {
  const app = useApp();
  const { me, hosting } = useRole();
  const absent = room.members.filter(
    (member) => isPerson(member) && !member.present && member.player !== room.host,
  );
  const underWay = room.mode.keeps_members && (room.last_race || (room.series && room.race));
  if (!useIsNew(room) || !underWay || hosting || me?.claims || absent.length === 0) return null;
  /** @param {MemberView} member */
  const line = (member) =>
    h(
      "li",
      { key: member.player },
      h("span", { class: "member" }, h(Name, { of: member, among: room.members })),
      h(
        Button,
        {
          look: "small",
          label: t("claim-label", { name: nameOf(member) }),
          onClick: () => app.ask({ t: "claim_place", player: member.player }),
        },
        t("claim"),
      ),
    );
  return h(
    "details",
    { class: "claim-form" },
    h("summary", null, t("claim-question")),
    h("p", { class: "muted small" }, t("claim-text")),
    h("ul", { class: "members" }, absent.map(line)),
    h(RecoverButton, null),
  );
}

/** The claims that wait for the host: all of them for the host, and mine for me. @param {{room: RoomView}} props */
export function Claims({ room: { members } }) {
  const app = useApp();
  const { me, hosting } = useRole();
  return members.map((claimant) => {
    const claimed = members.find(({ player }) => player === claimant.claims);
    if (!claimed || !(hosting || claimant === me)) return null;
    const [name, other] = [claimant, claimed].map((of) => h(Name, { of, among: members }));
    if (!hosting) {
      const withdraw = () => app.ask({ t: "claim_place", player: null });
      return strip(
        rich("claim-waiting", { other }),
        h(Button, { look: "small quiet", onClick: withdraw }, t("claim-withdraw")),
      );
    }
    const settle = (/** @type {boolean} */ agree) => () =>
      app.ask({ t: "settle_claim", player: claimant.player, agree });
    return strip(
      rich("claim-asked", { name, other }),
      h(Button, { look: "small primary", onClick: settle(true) }, t("claim-agree")),
      h(Button, { look: "small quiet", onClick: settle(false) }, t("claim-decline")),
    );
  });
}
