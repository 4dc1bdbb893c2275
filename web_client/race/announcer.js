// How the table speaks: a line beside the cards, words for a screen reader, and sounds.

import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { useApp } from "../state/hooks.js";

/** @import { Sound } from "../state/sound.js" */
/** @import { ComponentChildren } from "preact" */
/** @typedef {"refusal" | "status" | "hint" | "tip" | "news"} Tone */
/** @typedef {{ content: ComponentChildren, tone: Tone, id: number }} NoticeLine */

const SPOKEN_LINES = 4;

export class Announcer {
  /** About my own game. */
  line = signal(/** @type {NoticeLine | null} */ (null));
  /** About my rivals. It is shown apart, so that it never hides why a move was refused. */
  news = signal(/** @type {NoticeLine | null} */ (null));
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

  /**
   * Play an action's sound, and clear the line on show unless it is a tip.
   * @param {string} action
   */
  played(action) {
    if (this.line.value?.tone !== "tip") this.line.value = null;
    this.sound.play(action === "deal" || action === "undo" ? action : "move");
  }
}

export function useAnnouncer() {
  const { sound } = useApp();
  return useMemo(() => new Announcer(sound), [sound]);
}
