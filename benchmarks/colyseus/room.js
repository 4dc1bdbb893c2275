// The race as a Colyseus room. Standings are synchronised state; tables are private messages.

import { Game, shuffle } from "./spider.js";

// The generator reads these fields by position: see benchmarks/compare/colyseus_racer.py.
const STANDING = {
  seat: "uint8",
  number: "uint16",
  score: "int16",
  moves: "uint16",
  runs: "uint8",
  faceDown: "uint8",
  timeMs: "uint32",
};

export function raceRoom({ core, schema, field, mapOf }) {
  const fields = Object.entries(STANDING).map(([name, type]) => [name, field(type)]);
  const Standing = schema(Object.fromEntries(fields), "Standing");
  const RaceState = schema({ standings: mapOf(Standing) }, "RaceState");

  return class extends core.Room {
    maxClients = 100;
    state = new RaceState();
    messages = {
      start: (client) => this.start(client),
      act: (client, message) => this.act(client, message),
    };
    startedAt = 0;

    onCreate({ seed }) {
      this.cards = shuffle(seed);
    }

    onJoin(client) {
      const standing = new Standing({ seat: this.state.standings.size });
      this.state.standings.set(client.sessionId, standing);
      client.userData = { standing, game: null, number: 0 };
    }

    start(host) {
      if (this.startedAt || host !== this.clients[0]) return;
      this.startedAt = Date.now();
      this.lock();
      for (const client of this.clients) {
        const seat = client.userData;
        seat.game = new Game(this.cards);
        client.send("table", { seat: seat.standing.seat, ...seat.game.view() });
      }
    }

    act(client, message) {
      const seat = client.userData;
      const { game } = seat;
      const inTurn = game && message?.number === seat.number + 1;
      const changed = inTurn && typeof message.action === "string" && game.play(message.action);
      if (!changed) {
        client.send("rejected", { number: seat.number + 1 });
        return;
      }
      seat.number += 1;
      const { columns, deals, cleared, moves } = game.view(changed);
      const ack = { number: seat.number, columns, deals, cleared, moves };
      const faceDown = game.faceDown.reduce((sum, cards) => sum + cards);
      const timeMs = Date.now() - this.startedAt;
      this.accept(client, { action: message.action, ack, score: game.score, faceDown, timeMs });
    }

    accept(client, { ack, score, faceDown, timeMs }) {
      const { standing } = client.userData;
      standing.number = ack.number;
      standing.score = score;
      standing.moves = ack.moves;
      standing.runs = ack.cleared.length;
      standing.faceDown = faceDown;
      standing.timeMs = timeMs;
      client.send("ack", ack);
    }
  };
}

/** The same room, which tells nobody of a move until `journal` has stored it. */
export const storing = (RaceRoom, journal) =>
  class extends RaceRoom {
    patchRate = 100;

    accept(client, move) {
      const log = `log:${this.roomId}:${client.sessionId}`;
      journal.append(log, `${move.timeMs} ${move.action}`, () => super.accept(client, move));
    }
  };
