import type { Act, Answers, ClientMessage, Entered, ServerMessage } from "./messages.js";

export type Request = Exclude<ClientMessage, Act>;

export type Message<T extends ServerMessage["t"]> = Extract<ServerMessage, { t: T }>;

export type Answer<R extends Request> = Answers[R["t"]];

/** A request that enters a room. */
export type Entrance = Extract<
  Request,
  { t: { [T in keyof Answers]: Answers[T] extends Entered ? T : never }[keyof Answers] }
>;
