// `node server.js` runs Colyseus at its defaults. `node server.js REDIS_SOCKET` stores each move.

import { defineRoom, defineServer } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
// `ws` uses this if it loads, and silently does without. Here it has to load.
import "bufferutil";
import { Journal } from "./journal.js";
import { RaceRoom, storingRoom } from "./room.js";

const [redisSocket] = process.argv.slice(2);
const transport = new WebSocketTransport();
const race = defineRoom(redisSocket ? storingRoom(new Journal(redisSocket)) : RaceRoom);

await defineServer({ transport, rooms: { race }, greet: false }).listen(0, "127.0.0.1", 4096);
console.log(`Colyseus is ready: http://127.0.0.1:${transport.server.address().port}`);
