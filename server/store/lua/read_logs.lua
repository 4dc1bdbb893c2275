#!lua flags=no-writes
-- ARGV: a race, then pairs of a seat and the first line wanted. Returns each seat's lines as one text.

local race, logs = ARGV[1], {}
for i = 2, #ARGV, 2 do
  local held = redis.call('HGET', SEATS .. race, ARGV[i])
  local lines = held and redis.call('LRANGE', log_key(race, ARGV[i], held), ARGV[i + 1], -1) or {}
  logs[#logs + 1] = table.concat(lines, '\n')
end
return logs
