// How the table speaks: a line beside the cards, words for a screen reader, and sounds.

import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { useApp } from "../state/hooks.js";

/** @import { Sound } from "../state/sound.js" */
/** @import { ComponentChildren } from "preact" */
/** @typedef {"refusal" | "status" | "hint" | "tip" | "news"} Tone */
/** @typedef {{ content: ComponentChildren, tone: Tone, id: number }} Line */

const SPOKEN_LINES = 4;

export class Announcer {
  /** About my own game. */
  line = signal(/** @type {Line | null} */ (null));
  /** About my rivals. It has its own place, so that it never hides a reason. */
  news = signal(/** @type {Line | null} */ (null));
  spoken = signal(/** @type {{ words: string, id: number }[]} */ ([]));
  #id = 0;

  /** @param {Sound} sound */
  constructor(sound) {
    this.sound = sound;
  }

  /** For screen readers only. @param {string} words */
  announce = (words) => {
    this.spoken.value = [...this.spoken.value.slice(1 - SPOKEN_LINES), { words, id: ++this.#id }];
  };

  /** @param {string} reason */
  refuse = (reason) => {
    this.sound.play("refuse");
    this.say(reason, "refusal");
  };

  /** For the eye and for screen readers. @param {string} words @param {Tone} tone */
  say(words, tone) {
    this.line.value = { content: words, tone, id: ++this.#id };
    this.announce(words);
  }

  /** For the eye only. @param {ComponentChildren} content */
  showNews(content) {
    this.news.value = { content, tone: "news", id: ++this.#id };
  }

  /** Sound an action as it is drawn. It outdates any line but a tip. @param {string} action */
  played(action) {
    if (this.line.value?.tone !== "tip") this.line.value = null;
    this.sound.play(action === "deal" || action === "undo" ? action : "move");
  }
}

export function useAnnouncer() {
  const { sound } = useApp();
  return useMemo(() => new Announcer(sound), [sound]);
}
