/** @import { Mood } from "../ui/mascot.jsx" */
/** @import { ComponentChildren } from "preact" */
import { Mascot } from "../ui/mascot.jsx";

/**
 * The top of a room's page. The children are its buttons, which a phone shows at the foot of the
 * screen.
 * @param {{mood?: Mood, title: ComponentChildren, note: ComponentChildren, children?: ComponentChildren}} props
 */
export const Heading = ({ mood, title, note, children }) => (
  <header class="room-head">
    {mood && <Mascot mood={mood} />}
    <div class="room-title">
      <h1>
        <bdi>{title}</bdi>
      </h1>
      <p class="muted">{note}</p>
    </div>
    <div class="room-buttons">{children}</div>
  </header>
);
