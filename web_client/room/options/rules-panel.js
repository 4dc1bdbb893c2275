/** @import { RoomView } from "../../messages.js" */
import { useApp } from "../../app/hooks.js";
import { later } from "../../app/later.js";
import { t } from "../../app/text.js";
import { Button } from "../../ui/button.js";
import { Pips, SuitChoice } from "../../ui/fields.js";
import { h, useState } from "../../vendor/preact.js";
import { betweenRaces, useRole } from "../role.js";
import { optionWords } from "../rules.js";
import { mayChangeFormat, Presets } from "./presets.js";
import { saveOptions } from "./save.js";

const OptionsDialog = later(async () => (await import("./dialog.js")).OptionsDialog, {
  Waiting: () => null,
});

/** @param {{room: RoomView}} props */
function OptionsButton({ room }) {
  const [open, setOpen] = useState(false);
  return [
    h(
      Button,
      { look: "small", icon: "sliders", onClick: () => setOpen(true) },
      betweenRaces(room) ? t("options-open") : t("options-rename"),
    ),
    open && h(OptionsDialog, { room, onClose: () => setOpen(false) }),
  ];
}

/** The rules of the next race, as a row of labels. @param {{room: RoomView}} props */
export function RuleChips({ room: { options, typed_seed } }) {
  const words = [
    ...optionWords(options),
    typed_seed && t("rule-typed-seed"),
    options.seats !== null && t("rule-seats", { count: options.seats }),
    options.public && t("option-public"),
  ];
  return h(
    "ul",
    { class: "chips", "aria-label": t("rules-list") },
    words.map((text) => text && h("li", { key: text }, text)),
  );
}

/** The rules of the next race, which the host can change. @param {{room: RoomView}} props */
export function RulesPanel({ room }) {
  const app = useApp();
  const { hosting } = useRole();
  const { suits } = room.options;
  const editable = hosting && betweenRaces(room);
  return h(
    "section",
    { class: "panel rules" },
    h("h2", null, room.phase === "finished" ? t("rules-next") : t("rules-title")),
    editable && mayChangeFormat(room) && h(Presets, { room }),
    h(
      "div",
      { class: "stack", "aria-live": "polite" },
      editable
        ? h(SuitChoice, {
            value: suits,
            onChange: (suits) => app.attempt(saveOptions(app, { suits })),
          })
        : h("p", { class: "rules-suits" }, h(Pips, { suits }), t("count-suits", { count: suits })),
      h(RuleChips, { room }),
    ),
    hosting && h("div", { class: "actions" }, h(OptionsButton, { room })),
  );
}
