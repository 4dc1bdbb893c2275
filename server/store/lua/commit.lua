#!lua
-- Store a batch of actions, and tell every node.
-- ARGV: the batch, as msgpack columns; then the rooms that must look at their deadlines again.
-- Returns the indexes, from 0, of the actions that were not stored.

local races, _, logs, numbers, entries = unpack(cmsgpack.unpack(ARGV[1]))
local now = math.max(redis_time(), tonumber(redis.call('GET', CLOCK) or 0))
local stamp = whole(now)
local gates = redis.call('HMGET', GATES, unpack(races))
redis.call('SET', CLOCK, stamp, 'PX', 86400000)

-- Numbers are packed in halves, because a 32-bit Redis packs at most four bytes.
local failed, time = {}, struct.pack('>I3I3', math.floor(now / 2^24), now % 2^24)
for i = 1, #races do
  -- A newer fence has renamed the log, so the length after appending is right only for its holder:
  -- one call both stores and checks the fence. A seat's actions pass or fail these checks together.
  local log, entry, length = logs[i], entries[i], 0
  if gates[i] and now < tonumber(gates[i]) then
    local line = struct.pack('>c6I2I3', time, math.floor(entry / 2^24), entry % 2^24)
    length = redis.call('APPEND', log, line)
  end
  if length ~= (numbers[i] + 1) * LINE_BYTES then
    failed[#failed + 1] = i - 1
    if length == LINE_BYTES then
      redis.call('DEL', log)
    elseif length > 0 then
      redis.call('SET', log, redis.call('GETRANGE', log, 0, -LINE_BYTES - 1), 'KEEPTTL')
    end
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
