/** @import { ComponentChild, ComponentChildren } from "preact" */

import { FluentNumber } from "@fluent/bundle";
import { t } from "../state/text.js";

/**
 * A message with elements in it. A value may be an element, which stands where its `{ $name }`
 * does, or a function, which wraps the words between `<name>` and `</name>`. `<b>`, `<em>` and
 * `<kbd>` need no function.
 * @param {string} key
 * @param {Record<string, ComponentChild | ((words: ComponentChildren) => ComponentChild)>} [values]
 * @returns {ComponentChild[]}
 */
export function rich(key, values = {}) {
  // Elements, and text that could be mistaken for a tag, are replaced by markers while the message
  // is formatted. `parse` puts them back, so users' text never becomes markup.
  const plain = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "number" ||
    value instanceof FluentNumber ||
    (typeof value === "string" && !value.includes("<"))
      ? value
      : `<${name}/>`,
  ]);
  /** @type {(text: string) => ComponentChild[]} */
  const parse = (text) => {
    const tag = /<(\w+)(?:\/>|>(.*?)<\/\1>)/s.exec(text);
    if (!tag) return text ? [text] : [];
    const [whole, name, words] = tag;
    const value = values[name];
    const Tag = /** @type {"b" | "em" | "kbd"} */ (name);
    const wrap =
      typeof value === "function"
        ? value
        : (/** @type {ComponentChildren} */ inside) => <Tag>{inside}</Tag>;
    return [
      ...parse(text.slice(0, tag.index)),
      words === undefined ? /** @type {ComponentChild} */ (value) : wrap(parse(words)),
      ...parse(text.slice(tag.index + whole.length)),
    ];
  };
  return parse(t(key, Object.fromEntries(plain)));
}
