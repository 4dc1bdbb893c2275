// How the table speaks: a line on the felt, words for a screen reader, and sounds.

import { useApp, useSignal } from "../app/hooks.js";
import { Signal } from "../net/signal.js";
import { h, useEffect, useMemo } from "../vendor/preact.js";

/** @import { Sound } from "../table/sound.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */
/** @typedef {{ content: ComponentChildren, tone: "refusal" | "hint" | "news", id: number }} Line */

const LINE_MS = 3800;
const SPOKEN_LINES = 4;

export class Voice {
  /** About my own game. */
  line = new Signal(/** @type {Line | null} */ (null));
  /** About my rivals. It has its own place, so that it never hides a reason. */
  news = new Signal(/** @type {Line | null} */ (null));
  spoken = new Signal(/** @type {{ words: string, id: number }[]} */ ([]));
  #id = 0;

  /** @param {Sound} sound */
  constructor(sound) {
    this.sound = sound;
  }

  /** @param {string} words */
  announce = (words) => {
    this.spoken.value = [...this.spoken.value.slice(1 - SPOKEN_LINES), { words, id: ++this.#id }];
  };

  /** @param {string} reason */
  refuse = (reason) => {
    this.sound.play("refuse");
    this.say(reason, "refusal");
  };

  /** @param {string} words @param {Line["tone"]} tone */
  say(words, tone) {
    this.line.value = { content: words, tone, id: ++this.#id };
    this.announce(words);
  }

  /** @param {ComponentChildren} content */
  report(content) {
    this.news.value = { content, tone: "news", id: ++this.#id };
  }

  /** Sound an action as it is drawn. @param {string} action */
  played(action) {
    this.line.value = null;
    this.sound.play(action === "deal" || action === "undo" ? action : "move");
  }
}

export function useVoice() {
  const { sound } = useApp();
  return useMemo(() => new Voice(sound), [sound]);
}

/** @param {{ of: Signal<Line | null> }} props */
function Notice({ of }) {
  const line = useSignal(of);
  useEffect(() => {
    const timer = setTimeout(() => {
      if (of.value === line) of.value = null;
    }, LINE_MS);
    return () => clearTimeout(timer);
  }, [line]);
  return (
    line &&
    h("p", { key: line.id, class: `notice ${line.tone}`, "aria-hidden": "true" }, line.content)
  );
}

/**
 * It floats over the cards and takes no room, so nothing that it shows can shift one.
 * @param {{ voice: Voice, children?: ComponentChildren }} props
 */
export function Notices({ voice, children }) {
  const spoken = useSignal(voice.spoken);
  return h(
    "div",
    { class: "notices" },
    h(Notice, { of: voice.news }),
    h(Notice, { of: voice.line }),
    children,
    h(
      "div",
      { class: "unseen", role: "log" },
      spoken.map(({ words, id }) => h("p", { key: id }, words)),
    ),
  );
}
