/** @import { Practise } from "../messages.js" */
import { useApp } from "../app/hooks.js";
import { recall, remember } from "../app/preferences.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Complaint, Form, Setting, SuitChoice, Switch, TextField } from "../ui/fields.js";
import { h, useState } from "../vendor/preact.js";

/** @typedef {{mixed_runs: boolean, deal_on_empty: boolean, winnable: boolean}} DealRules */

/** A new practice game, by the suits and rules chosen last. @returns {Practise & DealRules & {suits: 1 | 2 | 4}} */
export const newPractice = () => ({
  t: "practise",
  suits: recall("suits", /** @type {1 | 2 | 4} */ (1)),
  ...recall("practice-rules", { mixed_runs: false, deal_on_empty: false, winnable: true }),
});

/**
 * The settings that practice and rooms share.
 * @param {{draft: DealRules & {suits: 1 | 2 | 4}, change: (changes: object) => void, seed: string, onSeed: (seed: string) => void, seedHint: string}} props
 */
export const DealSettings = ({ draft, change, seed, onSeed, seedHint }) =>
  h(
    "div",
    { class: "settings" },
    h(SuitChoice, { value: draft.suits, onChange: (suits) => change({ suits }) }),
    h(Switch, {
      label: "Winnable deals only",
      hint: "The solver has won every deal that you get.",
      value: draft.winnable,
      onChange: (winnable) => change({ winnable }),
    }),
    h(Switch, {
      label: "Move mixed runs",
      hint: "Any descending run moves as one. It still clears only in one suit.",
      value: draft.mixed_runs,
      onChange: (mixed_runs) => change({ mixed_runs }),
    }),
    h(Switch, {
      label: "Deal onto empty columns",
      hint: "You need not fill the gaps first.",
      value: draft.deal_on_empty,
      onChange: (deal_on_empty) => change({ deal_on_empty }),
    }),
    h(
      Setting,
      { label: "Seed", hint: seedHint },
      h(TextField, {
        value: seed,
        onChange: onSeed,
        placeholder: "Fresh deal",
        maxLength: 100,
        spellcheck: false,
      }),
    ),
  );

/** @param {{onClose: () => void}} props */
export function PracticeDialog({ onClose }) {
  const app = useApp();
  const [draft, setDraft] = useState(newPractice);
  const [seed, setSeed] = useState("");
  const [complaint, setComplaint] = useState(/** @type {string | null} */ (null));
  const start = async () => {
    if (!(await app.mayLeave())) return;
    try {
      await app.session.enter({ ...draft, seed: seed.trim() || null });
    } catch (refusal) {
      return setComplaint(/** @type {Error} */ (refusal).message);
    }
    const { t, suits, ...rules } = draft;
    remember("suits", suits);
    remember("practice-rules", rules);
    onClose();
    app.router.go("/practice");
  };
  return h(
    Dialog,
    { title: "Practice", onClose },
    h(
      Form,
      { class: "stack", onSubmit: start },
      h(DealSettings, {
        draft,
        change: (changes) => setDraft({ ...draft, ...changes }),
        seed,
        onSeed: setSeed,
        seedHint: "A number, such as 13, names one deal for ever.",
      }),
      h(Complaint, { text: complaint }),
      h(Button, { submit: true, look: "primary" }, "Deal the cards"),
    ),
  );
}
