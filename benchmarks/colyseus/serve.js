// Starts the server. Each runtime has packages of its own, and passes them in as `library`.

import { Journal } from "./journal.js";
import { raceRoom, storing } from "./room.js";

export async function serve(transport, library) {
  const [port, redisSocket] = process.argv.slice(2);
  const { defineRoom, defineServer } = library.core;
  const room = raceRoom(library);
  const journal = redisSocket && new Journal(library.Redis, redisSocket);
  const rooms = { race: defineRoom(journal ? storing(room, journal) : room) };
  await defineServer({ transport, rooms, greet: false }).listen(Number(port), "127.0.0.1", 4096);
  console.log(`Colyseus is ready: http://127.0.0.1:${port}`);
}
