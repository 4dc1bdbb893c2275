#!lua flags=no-writes
-- ARGV: a race, then pairs of a seat and the first line wanted. Returns each seat's lines.

local race, logs = ARGV[1], {}
for i = 2, #ARGV, 2 do
  local held = redis.call('HGET', SEATS .. race, ARGV[i])
  local from = whole(ARGV[i + 1] * LINE_BYTES)
  logs[#logs + 1] = held and redis.call('GETRANGE', log_key(race, ARGV[i], held), from, -1) or ''
end
return logs
