import { useApp, useProfile } from "../app/hooks.js";
import { t } from "../app/text.js";
import { h, useEffect, useId, useState } from "../vendor/preact.js";
import { Button } from "./button.js";
import { Complaint, Form, TextField } from "./fields.js";
import { refusalText } from "./refusal.js";

/**
 * Type or change my name. The server judges it, so that its rules are written once.
 * @param {{action: string, focus?: boolean, onNamed?: () => void}} props `action` is the button's word
 */
export function NameForm({ action, focus = false, onNamed }) {
  const { socket } = useApp();
  const profile = useProfile();
  const [name, setName] = useState(profile?.named ? profile.name : "");
  const [complaint, setComplaint] = useState(/** @type {string | null} */ (null));
  const id = useId();
  useEffect(() => {
    if (focus) document.getElementById(id)?.focus();
  }, []);
  const save = () =>
    socket.request({ t: "edit_profile", name }).then(
      (saved) => {
        setName(saved.profile.name);
        setComplaint(null);
        onNamed?.();
      },
      (refusal) => setComplaint(refusalText(refusal)),
    );
  return h(
    Form,
    { class: "line-form", onSubmit: save },
    h("label", { for: id }, t("name-label")),
    h(TextField, {
      id,
      value: name,
      onChange: setName,
      required: true,
      maxLength: 200,
      autocomplete: "nickname",
      enterkeyhint: "go",
    }),
    h(Button, { submit: true, look: "primary" }, action),
    h(Complaint, { text: complaint }),
  );
}
