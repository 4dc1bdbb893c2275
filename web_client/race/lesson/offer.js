// A lobby's offer of the one-minute lesson. The lesson opens over the lobby, so its player stays in
// the room, and it ends with the lobby when the race is called.

import { useRoom } from "../../app/hooks.js";
import { later } from "../../app/later.js";
import { t } from "../../app/text.js";
import { Button } from "../../ui/button.js";
import { h, useState } from "../../vendor/preact.js";
import { useIsNewcomer } from "../tips.js";

const Basics = later(async () => (await import("./basics.js")).Basics, { Waiting: () => null });

export function LessonOffer() {
  const [open, setOpen] = useState(false);
  const ownClock = useRoom()?.mode.own_clock;
  if (!useIsNewcomer()) return null;
  return h(
    "section",
    { class: "panel lesson-offer" },
    h(
      "div",
      null,
      h("h2", null, t("basics-offer")),
      h(
        "p",
        { class: "muted small" },
        ownClock ? t("basics-offer-challenge") : t("basics-offer-text"),
      ),
    ),
    h(Button, { icon: "book", onClick: () => setOpen(true) }, t("basics-start")),
    open && h(Basics, { onClose: () => setOpen(false) }),
  );
}
