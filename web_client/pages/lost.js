import { Frame } from "../app/frame.js";
import { Button } from "../ui/button.js";
import { State } from "../ui/state.js";
import { h } from "../vendor/preact.js";

export const LostPage = () =>
  h(
    Frame,
    { title: "No such page" },
    h(
      State,
      {
        page: true,
        mood: "sad",
        title: "Nothing here but cobwebs",
        text: "There is no page at this address.",
      },
      h(Button, { look: "primary", href: "/" }, "Go home"),
    ),
  );
