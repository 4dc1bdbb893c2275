/** @import { ComponentChildren } from "../vendor/preact.js" */
import { t } from "../app/text.js";
import { SUIT_PATHS } from "../table/faces.js";
import { h, useId } from "../vendor/preact.js";

/** @param {Event} event */
const input = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);

/**
 * One of a few values, all on show.
 * @template T
 * @param {{label: string, value: T, choices: (readonly [T, ComponentChildren])[], onChange: (value: T) => void}} props
 */
export function Choice({ label, value, choices, onChange }) {
  const name = useId();
  return h(
    "div",
    { class: "choice", role: "radiogroup", "aria-label": label },
    choices.map(([choice, words]) =>
      h(
        "label",
        null,
        h("input", {
          type: "radio",
          name,
          checked: choice === value,
          onChange: () => onChange(choice),
        }),
        words,
      ),
    ),
  );
}

/** The suits of a deal, as pips. @param {{suits: number}} props */
export const Pips = ({ suits }) =>
  h(
    "svg",
    { class: "pips", viewBox: `-11 -11 ${22 * suits} 22`, "aria-hidden": "true" },
    [..."SHCD".slice(0, suits)].map((suit, index) =>
      h("path", {
        d: SUIT_PATHS[suit],
        transform: `translate(${22 * index})`,
        class: index % 2 ? "red" : undefined,
      }),
    ),
  );

/** @param {{value: 1 | 2 | 4, onChange: (suits: 1 | 2 | 4) => void}} props */
export const SuitChoice = ({ value, onChange }) =>
  h(Choice, {
    label: t("suits-label"),
    value,
    onChange: /** @type {(value: unknown) => void} */ (onChange),
    choices: [1, 2, 4].map(
      (suits) =>
        /** @type {[number, ComponentChildren]} */ ([
          suits,
          [h(Pips, { suits }), t("count-suits", { count: suits })],
        ]),
    ),
  });

/**
 * A setting's name and explanation, beside its control.
 * @param {{label: string, hint?: string, children?: ComponentChildren}} props
 */
export const Setting = ({ label, hint, children }) =>
  h(
    "label",
    { class: "setting" },
    h("span", null, label, hint && h("small", null, hint)),
    children,
  );

/** @param {{label: string, hint?: string, value: boolean, onChange: (on: boolean) => void}} props */
export const Switch = ({ value, onChange, ...words }) =>
  h(
    Setting,
    words,
    h("input", {
      type: "checkbox",
      role: "switch",
      class: "switch",
      checked: value,
      onChange: (/** @type {Event} */ event) => onChange(input(event).checked),
    }),
  );

/**
 * One of many values.
 * @param {{label: string, hint?: string, value: unknown, choices: (readonly [unknown, string])[], onChange: (value: any) => void}} props
 */
export const Menu = ({ value, choices, onChange, ...words }) =>
  h(
    Setting,
    words,
    h(
      "select",
      {
        class: "field",
        onChange: (/** @type {Event} */ event) => onChange(choices[Number(input(event).value)][0]),
      },
      choices.map(([choice, text], index) =>
        h("option", { value: index, selected: choice === value }, text),
      ),
    ),
  );

/**
 * A line of text, in whichever direction it is typed. Other props become attributes.
 * @param {{value: string, onChange: (text: string) => void, [attribute: string]: unknown}} props
 */
export const TextField = ({ onChange, ...rest }) =>
  h("input", {
    class: "field",
    dir: "auto",
    autocomplete: "off",
    ...rest,
    onInput: (/** @type {Event} */ event) => onChange(input(event).value),
  });

/** @param {{class?: string, onSubmit: () => unknown, children?: ComponentChildren}} props */
export const Form = ({ onSubmit, ...rest }) =>
  h("form", {
    ...rest,
    onSubmit: (/** @type {Event} */ event) => {
      event.preventDefault();
      onSubmit();
    },
  });

/** Why the server refused a form. @param {{text: string | null}} props */
export const Complaint = ({ text }) =>
  text ? h("p", { class: "error small", role: "alert" }, text) : null;
