#!lua
-- Store a batch of actions, and tell every node.
-- ARGV: the batch, as msgpack columns; then the rooms that must look at their deadlines again.
-- Returns the indexes, from 0, of the actions that were not stored.

local races, _, logs, numbers, entries = unpack(cmsgpack.unpack(ARGV[1]))
local now = math.max(redis_time(), tonumber(redis.call('GET', CLOCK) or 0))
local stamp = whole(now)
local gates = redis.call('HMGET', GATES, unpack(races))
redis.call('SET', CLOCK, stamp, 'PX', 86400000)

local failed, line_start = {}, stamp .. ' '
for i = 1, #races do
  -- RPUSHX writes only to a log that exists, and a newer fence has renamed the log: one call both
  -- checks the fence and stores. A seat's actions pass or fail these checks together.
  local length = 0
  if gates[i] and now < tonumber(gates[i]) then
    length = redis.call('RPUSHX', logs[i], line_start .. entries[i])
  end
  if length ~= numbers[i] + 1 then
    if length > 0 then redis.call('RPOP', logs[i]) end
    failed[#failed + 1] = i - 1
  end
end

for i = 2, #ARGV do
  if redis.call('EXISTS', ROOM .. ARGV[i]) == 1 then
    -- The new version fails any write that was worked out from the rows before this batch.
    redis.call('HINCRBY', ROOM .. ARGV[i], 'version', 1)
    redis.call('ZADD', DEADLINES, stamp, ARGV[i])
  end
end

-- 147 starts a msgpack array of three.
redis.call('PUBLISH', ACTIONS_CHANNEL, '\147' .. cmsgpack.pack(now, failed) .. ARGV[1])
return failed
