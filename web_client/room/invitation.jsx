/** @import { Invitation } from "../net/messages.js" */
import { useApp } from "../state/hooks.js";
import { t } from "../state/text.js";
import { Button } from "../ui/button.jsx";
import { rich } from "../ui/rich.jsx";
import { CopyButton, LinkField, QrCode } from "../ui/share.jsx";
import { useRole } from "./role.js";

/** A room's code in two halves, to be read aloud. @param {{code: string}} props */
export const RoomCode = ({ code }) => (
  <b class="room-code" dir="ltr" translate={false}>
    {`${code.slice(0, code.length / 2)} ${code.slice(code.length / 2)}`}
  </b>
);

/** A host can put a new link in place of one that reached the wrong people. */
function Renewal() {
  const app = useApp();
  /** @param {"room" | "watch"} link */
  const renew = async (link) => {
    const question = {
      title: t(`invite-renew-${link}-question`),
      text: t(`invite-renew-${link}-effect`),
      yes: t("invite-renew-yes"),
    };
    if ((await app.confirm(question)) && (await app.ask({ t: "renew_link", link }))) {
      app.toast(t("invite-renewed"));
    }
  };
  return (
    <details>
      <summary>{t("invite-renew")}</summary>
      <div class="actions">
        {
          /** @type {const} */ (["room", "watch"]).map((link) => (
            <Button look="small" icon="again" onClick={() => renew(link)}>
              {t(`invite-renew-${link}`)}
            </Button>
          ))
        }
      </div>
    </details>
  );
}

/** A guest gets the link alone; a host also its code, who can open it, and the other links. @param {{invitation: Invitation}} props */
export function InvitationPanel({ invitation: { code, link, watch_code, watch_link, reach } }) {
  const { isHost } = useRole();
  const heading = <h2>{link ? t("invite-friends") : t("invite-watchers")}</h2>;
  const field = <LinkField link={link ?? watch_link} label={t("invite-link")} />;
  const bigScreen = (
    <Button look="small quiet" icon="screen" href={`/screen/${code ?? watch_code}`} target="_blank">
      {t("screen-title")}
    </Button>
  );
  if (!isHost) {
    return (
      <section class="panel">
        <header>
          {heading}
          {!link && bigScreen}
        </header>
        {field}
      </section>
    );
  }
  return (
    <section class="panel invitation">
      <div class="stack">
        {heading}
        {field}
        <p class={reach === "this_machine" ? "small caution" : "small muted"}>
          {rich(`invite-reach-${reach}`, {
            host: (
              <code dir="ltr" translate={false}>
                {"--host 0.0.0.0"}
              </code>
            ),
            share: (
              <code dir="ltr" translate={false}>
                --share
              </code>
            ),
          })}
        </p>
        <div class="actions flush">
          <CopyButton look="small quiet" icon="eye" text={watch_link}>
            {t("invite-watch-link")}
          </CopyButton>
          {bigScreen}
        </div>
        <Renewal />
      </div>
      <figure>
        <QrCode link={link ?? watch_link} />
        {code && (
          <figcaption>
            <span class="muted small">{t("invite-code")}</span>
            <RoomCode code={code} />
          </figcaption>
        )}
      </figure>
    </section>
  );
}
