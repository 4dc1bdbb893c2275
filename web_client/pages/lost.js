import { Frame } from "../app/frame.js";
import { t } from "../app/text.js";
import { Button } from "../ui/button.js";
import { State } from "../ui/state.js";
import { h } from "../vendor/preact.js";

export const LostPage = () =>
  h(
    Frame,
    { title: t("lost-tab") },
    h(
      State,
      {
        page: true,
        mood: "sad",
        title: t("lost-title"),
        text: t("lost-text"),
      },
      h(Button, { look: "primary", href: "/" }, t("go-home")),
    ),
  );
