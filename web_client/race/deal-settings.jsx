// The settings that practice and rooms share: suits, rules and the seed.

import { useState } from "preact/hooks";
/** @import { Refusal } from "../state/refusal.js" */
import { t } from "../state/text.js";
import { Choice, Setting, Switch } from "../ui/fields.jsx";
import { SuitChoice } from "./suit-choice.jsx";

/** @typedef {{suits: 1 | 2 | 4, mixed_runs: boolean, deal_on_empty: boolean, winnable: boolean}} DealRules */
/** @typedef {ReturnType<typeof useSeedDraft>} SeedDraft */

/** This is enough for a deal's cards in any notation. The server refuses any longer text. */
const LONGEST_FILE = 20_000;

/**
 * A seed as it is being typed: a number, or a deal's 104 cards. If the server cannot tell in which
 * order the cards are written, it refuses them, and the field then asks.
 */
export function useSeedDraft() {
  const blank = { text: "", order: "", asked: false };
  const [{ text, order, asked }, setDraft] = useState(blank);
  return {
    text,
    order,
    asked,
    /** What to send; null for a fresh deal. */
    seed: text.trim() ? order + text.trim() : null,
    type: (/** @type {string} */ text) => setDraft({ ...blank, text }),
    choose: (/** @type {string} */ order) => setDraft({ text, order, asked }),
    refused: (/** @type {Refusal} */ { reason }) =>
      reason === "deal_order" && setDraft({ text, order, asked: true }),
  };
}

/** @param {{draft: SeedDraft, hint: string}} props */
export function SeedField({ draft, hint }) {
  const oneWord = !/\s/.test(draft.text.trim());
  /** @param {KeyboardEvent & {currentTarget: HTMLTextAreaElement}} event */
  const onKeyDown = (event) => {
    // Enter ends a number, but starts the next line of a deal's cards.
    if (event.key !== "Enter" || event.isComposing || !oneWord) return;
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  };
  /** @param {Event & {currentTarget: HTMLInputElement}} event */
  const open = async ({ currentTarget: input }) => {
    const [file] = input.files ?? [];
    if (!file) return;
    const bytes = new Uint8Array(await file.slice(0, LONGEST_FILE).arrayBuffer());
    // Notepad's "Unicode" is UTF-16, and says so in its first byte.
    const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
    draft.type(new TextDecoder(encoding).decode(bytes));
    input.value = "";
  };
  return (
    <div class={oneWord ? "seed" : "seed cards"}>
      <Setting label={t("option-seed")} hint={hint}>
        <textarea
          class="field"
          dir="ltr"
          rows={oneWord ? 1 : 6}
          value={draft.text}
          placeholder={t("option-seed-fresh")}
          spellcheck={false}
          autocapitalize="off"
          onInput={(/** @type {Event & {currentTarget: HTMLTextAreaElement}} */ event) =>
            draft.type(event.currentTarget.value)
          }
          onKeyDown={onKeyDown}
        />
      </Setting>
      {draft.asked ? (
        <Choice
          label={t("option-seed-order")}
          value={draft.order}
          onChange={/** @type {(order: unknown) => void} */ (draft.choose)}
          choices={[
            ["rows-", t("option-seed-rows")],
            ["columns-", t("option-seed-columns")],
          ]}
        />
      ) : (
        <label class="file-link small">
          {t("option-seed-file")}
          <input type="file" class="unseen" onChange={open} />
        </label>
      )}
    </div>
  );
}

/** @param {{draft: DealRules, change: (changes: Partial<DealRules>) => void}} props */
export const DealSettings = ({ draft, change }) => (
  <>
    <SuitChoice value={draft.suits} onChange={(suits) => change({ suits })} />
    {
      /** @type {const} */ (["winnable", "mixed_runs", "deal_on_empty"]).map((rule) => (
        <Switch
          label={t(`option-rule-${rule}`)}
          hint={t(`option-rule-${rule}-hint`)}
          value={draft[rule]}
          onChange={(on) => change({ [rule]: on })}
        />
      ))
    }
  </>
);
