-- Every script starts with the names from keys.py, and then these.

local function redis_time()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

-- Lua would write a time in milliseconds with an exponent.
local function whole(number)
  return string.format('%.0f', number)
end

-- A seat is held as "fence ticket client foreign". The fence is part of its log's key.
local function log_key(race, seat, holding)
  return LOG .. race .. ':' .. seat .. ':' .. string.match(holding, '^%d+')
end
