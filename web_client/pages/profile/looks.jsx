/** @import { Look, Profile } from "../../net/messages.js" */
import { useApp } from "../../state/hooks.js";
import { t } from "../../state/text.js";
import { LookPreview } from "../../table/preview.jsx";
import { useRefusable } from "../../ui/fields.jsx";
import { Icon } from "../../ui/icon.jsx";

/** The card backs or the tables, which wins unlock. @param {{profile: Profile, kind: Look["kind"]}} props */
export function Looks({ profile, kind }) {
  const app = useApp();
  const choose = useRefusable((id) => app.ask({ t: "edit_profile", [kind]: id }));
  const title = t(`looks-${kind}`);
  const choice = (/** @type {Look} */ { id, wins, unlocked }) => (
    <label key={id} class={unlocked ? "look" : "look locked"}>
      <input
        type="radio"
        name={kind}
        checked={profile[kind] === id}
        disabled={!unlocked}
        onChange={() => choose(id)}
      />
      <LookPreview kind={kind} id={id} />
      <span class="look-name">
        <b>{t(`look-${id}`)}</b>
        {!unlocked && (
          <small>
            <Icon name="lock" />
            {t("looks-wins", { count: wins })}
          </small>
        )}
      </span>
    </label>
  );
  return (
    <section class="panel">
      <h2>{title}</h2>
      <div class="looks" role="radiogroup" aria-label={title}>
        {profile.looks.filter((look) => look.kind === kind).map(choice)}
      </div>
    </section>
  );
}
