/** @import { Look, Profile } from "../../messages.js" */
import { useApp } from "../../app/hooks.js";
import { t } from "../../app/text.js";
import { LookPreview } from "../../table/preview.js";
import { Icon } from "../../ui/icon.js";
import { h } from "../../vendor/preact.js";

/** The card backs or the tables, which wins unlock. @param {{profile: Profile, kind: Look["kind"]}} props */
export function Looks({ profile, kind }) {
  const app = useApp();
  const title = t(`looks-${kind}`);
  const choice = (/** @type {Look} */ { id, wins, unlocked }) =>
    h(
      "label",
      { key: id, class: unlocked ? "look" : "look locked" },
      h("input", {
        type: "radio",
        name: kind,
        checked: profile[kind] === id,
        disabled: !unlocked,
        onChange: () => app.ask({ t: "edit_profile", [kind]: id }),
      }),
      h(LookPreview, { kind, id }),
      h(
        "span",
        { class: "look-name" },
        h("b", null, t(`look-${id}`)),
        !unlocked && h("small", null, h(Icon, { name: "lock" }), t("looks-wins", { count: wins })),
      ),
    );
  return h(
    "section",
    { class: "panel" },
    h("h2", null, title),
    h(
      "div",
      { class: "looks", role: "radiogroup", "aria-label": title },
      profile.looks.filter((look) => look.kind === kind).map(choice),
    ),
  );
}
