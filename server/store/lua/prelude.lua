-- Every script starts with the names from keys.py, and then these.

-- Lua would write a time in milliseconds with an exponent.
local function whole(number)
  return string.format('%.0f', number)
end

-- The game's clock serves every stamp, gate, start and lease. It follows Redis's clock. If that jumps
-- back, ours keeps its time, and runs 0.1% slow until the two agree. After a jump of over a day that
-- would take years, so ours then jumps too.
local function read_clock()
  local time = redis.call('TIME')
  local raw = time[1] * 1000 + math.floor(time[2] / 1000)
  local before, lead = string.match(redis.call('GET', CLOCK) or '', '(%S+) (%S+)')
  local passed = raw - (before or raw)
  lead = math.max(0, (lead or 0) - (passed < 0 and passed or passed / 1000))
  if lead > 86400000 then lead = 0 end
  return raw + math.floor(lead), raw, lead
end

local function game_time()
  return (read_clock())
end

-- The same, for scripts that may write. It stores the time, so that a later jump back is noticed.
local function mark_time()
  local now, raw, lead = read_clock()
  redis.call('SET', CLOCK, string.format('%.0f %.3f', raw, lead), 'PX', 86400000 * 100)
  return now
end

-- Until when a seat takes actions, given its race's gate. It is nil if the seat takes none.
local function gate_of(race, seat, gate)
  if gate == '0' then gate = redis.call('HGET', GATES, race .. ':' .. seat) end
  return tonumber(gate)
end

-- A seat is held as "fence ticket client foreign". The fence is part of its log's key.
local function log_key(race, seat, holding)
  return LOG .. race .. ':' .. seat .. ':' .. string.match(holding, '^%d+')
end
