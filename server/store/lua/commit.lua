#!lua
-- Store a batch of actions, and tell every node.
-- ARGV: the batch, as msgpack columns; then the rooms that must look at their deadlines again.
-- Returns the indexes, from 0, of the actions that were not stored.

local races, seats, logs, numbers, entries = unpack(cmsgpack.unpack(ARGV[1]))
local now = mark_time()
local stamp = whole(now)
local gates = redis.call('HMGET', GATES, unpack(races))

-- A line is the time above a 38-bit entry. It is packed as 32, 24 and 24 bits, which any Redis can.
local failed, time_high, time_low = {}, math.floor(now / 2^10), now % 2^10 * 2^38
for i = 1, #races do
  -- A newer fence has renamed the log, so the length after appending is right only for its holder:
  -- one call both stores and checks the fence. A seat's actions pass or fail these checks together.
  local log, low, length = logs[i], time_low + entries[i], 0
  local gate = gate_of(races[i], seats[i], gates[i])
  if gate and now < gate then
    local lowest = low % 2^24
    length = redis.call('APPEND', log, struct.pack('>I4I3I3', time_high, (low - lowest) / 2^24, lowest))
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
