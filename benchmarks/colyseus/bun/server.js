// Colyseus on Bun: `bun server.js PORT` at its defaults, and with REDIS_SOCKET storing each move.
// Bun's transport needs an older Colyseus than Node's, whose schema names types with strings.

import { BunWebSockets } from "@colyseus/bun-websockets";
import * as core from "@colyseus/core";
import { schema } from "@colyseus/schema";
import { Redis } from "ioredis";
import { serve } from "../serve.js";

const field = (type) => type;
const mapOf = (item) => ({ map: item });
await serve(new BunWebSockets(), { core, Redis, schema, field, mapOf });
