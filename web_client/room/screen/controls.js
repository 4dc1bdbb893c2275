/** @import { RoomView } from "../../messages.js" */
import { useApp } from "../../app/hooks.js";
import { t } from "../../app/text.js";
import { Button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { LanguagePicker } from "../../ui/language-picker.js";
import { h, useState } from "../../vendor/preact.js";
import { CloseRoundButton } from "../challenge/round-buttons.js";
import { LastCallButton, StartButton } from "../host-buttons.js";
import { MembersPanel } from "../members-panel.js";
import { RulesPanel } from "../options/rules-panel.js";
import { Claims } from "../returning.js";
import { betweenRaces, useRole } from "../role.js";
import { StandingsPanel } from "../series/standings-panel.js";

/** The panels of the room's own page, each in a dialog, so that a host needs no other tab. @param {{room: RoomView, code: string}} props */
function HostControls({ room, code }) {
  const app = useApp();
  const { me } = useRole();
  const [open, setOpen] = useState(/** @type {"players" | "rules" | "rounds" | null} */ (null));
  const between = betweenRaces(room);
  const panels = {
    players: h(MembersPanel, { room }),
    rules: between && h(RulesPanel, { room }),
    rounds: Boolean(room.series?.played) && h(StandingsPanel, { room, code }),
  };
  const names = /** @type {const} */ (["players", "rules", "rounds"]).filter(
    (name) => panels[name],
  );
  const sitOut = () => app.ask({ t: "sit", seated: false });
  return [
    h(Claims, { room }),
    between &&
      me?.seated &&
      !room.mode.own_clock &&
      h(
        "div",
        { class: "strip room-strip" },
        h("p", null, t("screen-seated")),
        h(Button, { look: "small", onClick: sitOut }, t("room-sit-out")),
      ),
    h(
      "div",
      { class: "actions spread" },
      names.map((name) => h(Button, { onClick: () => setOpen(name) }, t(`screen-open-${name}`))),
      h(LastCallButton, { room }),
      !between &&
        room.mode.own_clock &&
        room.race &&
        h(CloseRoundButton, { room, race: room.race }),
    ),
    between && h(StartButton, { room, look: "primary large" }),
    open &&
      panels[open] &&
      h(
        Dialog,
        { title: t(`screen-open-${open}`), wide: true, onClose: () => setOpen(null) },
        panels[open],
      ),
  ];
}

/** @param {{room: RoomView, code: string}} props */
export function Controls({ room, code }) {
  const { hosting } = useRole();
  const fullScreen = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  const look = "quiet square";
  return h(
    "div",
    { class: "screen-controls" },
    hosting && h(HostControls, { room, code }),
    h(
      "div",
      { class: "actions end" },
      h(LanguagePicker, null),
      h(Button, {
        look,
        icon: "back",
        label: t("screen-back"),
        href: `/${hosting ? "room" : "watch"}/${code}`,
      }),
      document.fullscreenEnabled &&
        h(Button, { look, icon: "screen", label: t("screen-full"), onClick: fullScreen }),
    ),
  );
}
