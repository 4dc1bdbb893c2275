// The framework-free table, as a component.

import { useProfile } from "../app/hooks.js";
import { usePreference } from "../app/preferences.js";
import { Hand } from "../table/hand.js";
import { Keyboard } from "../table/keyboard.js";
import { Pointer } from "../table/pointer.js";
import { TableView } from "../table/view.js";
import { h, useLayoutEffect, useRef } from "../vendor/preact.js";

/** @import { Table } from "../messages.js" */
/** @import { Player } from "../table/hand.js" */
/** @import { Rules } from "../table/rules.js" */

/** The player's felt, backs and deck: `look` goes on an element of the class `felt`. */
export function useLook() {
  const profile = useProfile();
  const [fourColours, setFourColours] = usePreference("four-colours", false);
  const look = {
    "data-felt": profile?.felt,
    "data-back": profile?.back,
    "data-colours": fourColours ? 4 : 2,
  };
  return { look, fourColours, setFourColours };
}

/**
 * Its parts take the areas `field`, `stock` and `cleared` of the parent's grid. Without a `player`
 * it is only looked at.
 * @param {object} props
 * @param {Table} props.table
 * @param {Partial<Rules>} props.rules
 * @param {Player} [props.player]
 * @param {boolean} [props.enabled]
 * @param {boolean} [props.focused] It takes the focus, so that a screen reader passes keys on.
 * @param {boolean} [props.celebrate]
 * @param {string | null} [props.suggestion] An action to outline.
 */
export function CardTable({
  table,
  rules,
  player,
  enabled = true,
  focused = false,
  celebrate = false,
  suggestion = null,
}) {
  const host = useRef(/** @type {HTMLDivElement | null} */ (null));
  const hand = useRef(/** @type {Hand | null} */ (null));
  const latest = useRef(player);
  latest.current = player;
  const { mixed_runs = false, deal_on_empty = false } = rules;

  useLayoutEffect(() => {
    const view = new TableView(/** @type {HTMLElement} */ (host.current), {
      mixed_runs,
      deal_on_empty,
    });
    const listening = new AbortController();
    hand.current = new Hand(view, {
      play: (action) => latest.current?.play(action) ?? null,
      refuse: (reason) => latest.current?.refuse(reason),
      announce: (words) => latest.current?.announce(words),
    });
    if (player) {
      new Pointer(hand.current);
      new Keyboard(hand.current, listening.signal);
    }
    if (focused && document.activeElement === document.body) view.field.focus();
    return () => {
      listening.abort();
      view.destroy();
    };
  }, [mixed_runs, deal_on_empty]);

  useLayoutEffect(() => {
    if (!hand.current) return;
    hand.current.enabled = enabled;
    if (!enabled) hand.current.putBack();
  }, [enabled, mixed_runs, deal_on_empty]);
  useLayoutEffect(() => hand.current?.show(table), [table, mixed_runs, deal_on_empty]);
  useLayoutEffect(() => hand.current?.suggest(suggestion), [suggestion, table]);
  useLayoutEffect(() => {
    if (celebrate) hand.current?.view.celebrate();
  }, [celebrate]);

  return h("div", { class: "table", ref: host });
}
