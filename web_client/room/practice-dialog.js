/** @import { Practise } from "../messages.js" */
/** @import { Refused } from "../net/socket.js" */
/** @import { DealRules } from "./options/deal-settings.js" */
import { useApp } from "../app/hooks.js";
import { preferences } from "../app/preferences.js";
import { t } from "../app/text.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Complaint, Form } from "../ui/fields.js";
import { refusalText } from "../ui/refusal.js";
import { h, useState } from "../vendor/preact.js";
import { DealSettings, SeedField, useSeedDraft } from "./options/deal-settings.js";

/** A new practice game, by the suits and rules chosen last. @returns {Practise & DealRules} */
export const newPractice = () => ({
  t: "practise",
  suits: preferences.suits.value,
  ...preferences.practiceRules.value,
});

/** @param {{onClose: () => void}} props */
export function PracticeDialog({ onClose }) {
  const app = useApp();
  const [draft, setDraft] = useState(newPractice);
  const seed = useSeedDraft();
  const [complaint, setComplaint] = useState(/** @type {string | null} */ (null));
  const start = async () => {
    try {
      if (!(await app.tryEnter({ ...draft, seed: seed.seed }))) return;
    } catch (error) {
      const refusal = /** @type {Refused} */ (error);
      seed.refused(refusal);
      return setComplaint(refusalText(refusal));
    }
    const { suits, mixed_runs, deal_on_empty, winnable } = draft;
    preferences.suits.value = suits;
    preferences.practiceRules.value = { mixed_runs, deal_on_empty, winnable };
    onClose();
    app.router.go(app.roomAddress);
  };
  return h(
    Dialog,
    { title: t("practice-dialog-title"), onClose },
    h(
      Form,
      { class: "stack", onSubmit: start },
      h(
        "div",
        { class: "settings" },
        h(DealSettings, { draft, change: (changes) => setDraft({ ...draft, ...changes }) }),
        h(SeedField, { draft: seed, hint: t("practice-dialog-seed-hint") }),
      ),
      h(Complaint, { text: complaint }),
      h(Button, { submit: true, look: "primary" }, t("practice-dialog-deal")),
    ),
  );
}
