import type { Act, ClientMessage, ServerMessage } from "../messages.js";

export type Request = Exclude<ClientMessage, Act>;

export type Message<T extends ServerMessage["t"]> = Extract<ServerMessage, { t: T }>;

/** The requests whose answer is not `ok`. */
type Answers = {
  hello: "welcome";
  ping: "pong";
  get_profile: "profile";
  edit_profile: "profile";
  adopt_profile: "profile";
  link_device: "device_link";
  get_qr: "qr";
  create_room: "entered";
  join: "entered";
  watch: "entered";
  quick_race: "entered";
  practise: "entered";
  play_on: "entered";
  resume_practice: "entered";
  play_daily: "entered";
  get_hints: "hints";
  get_chart: "chart";
  get_result: "result";
  get_replay: "replay";
  get_par: "par";
  get_outcome: "outcome";
};

export type Answer<R extends Request> = Message<
  R["t"] extends keyof Answers ? Answers[R["t"]] : "ok"
>;

/** A request that enters a room. */
export type Entrance = Extract<
  Request,
  { t: { [T in keyof Answers]: Answers[T] extends "entered" ? T : never }[keyof Answers] }
>;
