// Colyseus on Node: `node server.js PORT` at its defaults, and with REDIS_SOCKET storing each move.

import * as core from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
// `ws` uses this if it loads, and silently does without. Here it has to load.
import "bufferutil";
import { Redis } from "ioredis";
import { serve } from "../serve.js";

const field = (type) => t[type]();
await serve(new WebSocketTransport(), { core, Redis, schema, field, mapOf: t.map });
