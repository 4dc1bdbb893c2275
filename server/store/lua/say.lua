#!lua
-- Number a line of chat, keep it, and tell every node. KEYS: the rooms in which its writer spoke.
-- ARGV: the room, the line as JSON, how many lines to keep, for how long, and the writer's name,
-- which is only passed on.

local room, chat, now, kept = ARGV[1], CHAT .. ARGV[1], mark_time(), tonumber(ARGV[4])
if redis.call('EXISTS', ROOM .. room) == 0 then return end
local line = redis.call('HINCRBY', ROOM .. room, 'said', 1) .. ' ' .. ARGV[2]
redis.call('RPUSH', chat, line)
redis.call('LTRIM', chat, -ARGV[3], -1)
while tonumber(string.match(redis.call('LINDEX', chat, 0), '"at":(%d+)')) < now - kept do
  redis.call('LPOP', chat)
end
redis.call('PEXPIRE', chat, ARGV[4])

-- So no line outlasts twice that time, and nor need the way to find it.
redis.call('ZADD', KEYS[1], whole(now), room)
redis.call('ZREMRANGEBYSCORE', KEYS[1], 0, whole(now - 2 * kept))
redis.call('PEXPIRE', KEYS[1], whole(2 * kept))
redis.call('PUBLISH', NEWS_CHANNEL, 'chat ' .. room .. ' ' .. line .. '\n' .. ARGV[5])
