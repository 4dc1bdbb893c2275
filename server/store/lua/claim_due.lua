#!lua
-- The rooms whose deadline has come. ARGV: how many, and when to offer them again.
-- Putting them off spares the other nodes the same work; the room's next write sets the real time.

local now = game_time()
local due = redis.call('ZRANGE', DEADLINES, '-inf', whole(now), 'BYSCORE', 'LIMIT', 0, ARGV[1])
for _, code in ipairs(due) do
  redis.call('ZADD', DEADLINES, whole(now + ARGV[2]), code)
end
return due
