#!lua
-- Renew a node's lease, and wake the rooms of nodes that have lost theirs.
-- ARGV: the node, and the length of a lease. Returns the time, and whether the node still had one.

local node, lease, now = ARGV[1], tonumber(ARGV[2]), mark_time()
local until_then = whole(now + lease)
local latest = redis.call('ZRANGE', NODES, -1, -1, 'WITHSCORES')
if latest[2] and tonumber(latest[2]) < now + lease / 2 then
  -- Nobody has renewed for a while, so it was Redis that was away: everyone gets a new lease.
  for _, other in ipairs(redis.call('ZRANGE', NODES, 0, -1)) do
    redis.call('ZADD', NODES, until_then, other)
  end
end
local is_new = redis.call('ZADD', NODES, until_then, node)
redis.call('PEXPIRE', NODES, ARGV[3])

for _, dead in ipairs(redis.call('ZRANGE', NODES, '-inf', whole(now), 'BYSCORE')) do
  for _, code in ipairs(redis.call('SMEMBERS', NODE_ROOMS .. dead)) do
    redis.call('ZADD', DEADLINES, whole(now), code)
  end
  redis.call('DEL', NODE_ROOMS .. dead)
  redis.call('ZREM', NODES, dead)
end
return {now, 1 - is_new}
