/** A recovery code opens a profile without its cookie, at any address of the server. */
/** @import { Refused } from "../net/socket.js" */
import { useApp, useProfile } from "../app/hooks.js";
import { t } from "../app/text.js";
import { h, useState } from "../vendor/preact.js";
import { Button } from "./button.js";
import { CodeLine } from "./code-form.js";
import { Dialog } from "./dialog.js";
import { Complaint } from "./fields.js";
import { refusalText } from "./refusal.js";
import { CopyButton } from "./share.js";

/** Make a code, and see it this once. @param {{onClose: () => void}} props */
export function RecoveryDialog({ onClose }) {
  const { socket } = useApp();
  const replacing = useProfile()?.recoverable;
  const [code, setCode] = useState("");
  const [complaint, setComplaint] = useState(/** @type {string | null} */ (null));
  const make = () =>
    socket.request({ t: "make_recovery_code" }).then(
      (made) => {
        setCode(made.code);
        socket.send({ t: "get_profile" });
      },
      (refusal) => setComplaint(refusalText(refusal)),
    );
  return h(
    Dialog,
    { title: t("recovery-title"), onClose },
    code
      ? [
          h("output", { class: "recovery-code", dir: "ltr", translate: false }, code),
          h("p", { class: "muted" }, t("recovery-keep")),
          h(
            "div",
            { class: "actions filling" },
            h(CopyButton, { text: code }, t("recovery-copy")),
            h(Button, { look: "primary", onClick: onClose }, t("recovery-saved")),
          ),
        ]
      : [
          h("p", { class: "muted" }, t("recovery-text")),
          replacing && h("p", { class: "strip" }, t("recovery-replaces")),
          h(Complaint, { text: complaint }),
          h(Button, { look: "primary", icon: "key", onClick: make }, t("recovery-make")),
        ],
  );
}

/** Type a code, and be its player from now on. @param {{onClose: () => void}} props */
export function RecoverDialog({ onClose }) {
  const app = useApp();
  const games = useProfile()?.stats.reduce((sum, stats) => sum + stats.games, 0) ?? 0;
  const [complaint, setComplaint] = useState(/** @type {string | null} */ (null));
  /** @param {string} code */
  const recover = async (code) => {
    try {
      if (!(await app.become({ t: "recover", code }))) return;
    } catch (refusal) {
      return setComplaint(refusalText(/** @type {Refused} */ (refusal)));
    }
    onClose();
    // A room's address is entered afresh, as the player that I am now.
    app.router.go(location.href);
  };
  return h(
    Dialog,
    { title: t("recover-title"), onClose },
    games > 0 && h("p", { class: "strip" }, t("profile-given-up", { games })),
    h(
      CodeLine,
      { label: t("recovery-title"), onSubmit: recover },
      h(Button, { submit: true, look: "primary" }, t("recover-submit")),
      h(Complaint, { text: complaint }),
    ),
  );
}
