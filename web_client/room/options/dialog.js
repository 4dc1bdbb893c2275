/** @import { OptionChanges, RoomView } from "../../messages.js" */
/** @import { Refused } from "../../net/socket.js" */
/** @import { ComponentChildren } from "../../vendor/preact.js" */
import { useApp } from "../../app/hooks.js";
import { t } from "../../app/text.js";
import { UNSET } from "../../net/requests.js";
import { Button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { Complaint, Form } from "../../ui/fields.js";
import { refusalText } from "../../ui/refusal.js";
import { h, useState } from "../../vendor/preact.js";
import { betweenRaces } from "../role.js";
import { DealSettings, SeedField, useSeedDraft } from "./deal-settings.js";
import { FormatSettings, RaceSettings, RoomSettings, TitleSetting } from "./room-settings.js";
import { saveOptions } from "./save.js";

/** Every room option; during a race, only the title. They are saved together, so ready flags reset once. @param {{room: RoomView, onClose: () => void}} props */
export function OptionsDialog({ room, onClose }) {
  const app = useApp();
  const [changes, setChanges] = useState(/** @type {OptionChanges} */ ({}));
  const [complaint, setComplaint] = useState(/** @type {string | null} */ (null));
  const seed = useSeedDraft();
  const form = {
    draft: { ...UNSET, ...room.options, ...changes },
    change: (/** @type {OptionChanges} */ more) => setChanges({ ...changes, ...more }),
  };
  const keepsSeed = room.typed_seed && !("seed" in changes) && !seed.seed;
  const save = async () => {
    const options = seed.seed ? { ...changes, seed: seed.seed } : changes;
    try {
      if (Object.keys(options).length === 0 || (await saveOptions(app, options))) onClose();
    } catch (error) {
      const refusal = /** @type {Refused} */ (error);
      seed.refused(refusal);
      setComplaint(refusalText(refusal));
    }
  };
  /** @param {string} title @param {ComponentChildren[]} settings */
  const group = (title, ...settings) => [
    h("h3", null, title),
    h("div", { class: "settings" }, settings),
  ];
  return h(
    Dialog,
    { title: t("options-title"), wide: true, onClose },
    h(
      Form,
      { class: "stack", onSubmit: save },
      h(TitleSetting, form),
      betweenRaces(room) && [
        group(t("options-format"), h(FormatSettings, form)),
        group(t("options-race"), h(RaceSettings, form)),
        group(
          t("options-deal"),
          h(DealSettings, form),
          h(SeedField, {
            draft: seed,
            hint: keepsSeed ? t("option-seed-set") : t("option-seed-hint"),
          }),
          keepsSeed &&
            h(
              Button,
              { look: "small", onClick: () => form.change({ seed: null }) },
              t("option-seed-forget"),
            ),
        ),
        group(t("options-room"), h(RoomSettings, form)),
      ],
      h(
        "div",
        { class: "dialog-foot" },
        h(Complaint, { text: complaint }),
        h(
          "div",
          { class: "actions end" },
          h(Button, { onClick: onClose }, t("cancel")),
          h(Button, { submit: true, look: "primary" }, t("save")),
        ),
      ),
    ),
  );
}
