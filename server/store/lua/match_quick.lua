#!lua
-- The quick race that starts soonest, or else the caller's new code, which others then get too.
-- KEYS: the open quick races of a suit count. ARGV: the new code, and how long it stands.

local now = game_time()
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', whole(now))
local open = redis.call('ZRANGE', KEYS[1], 0, 0)[1]
if open then return open end
redis.call('ZADD', KEYS[1], whole(now + ARGV[2]), ARGV[1])
return ARGV[1]
