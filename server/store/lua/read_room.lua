#!lua flags=no-writes
-- A room, and the facts that its core needs, as they are at one moment. ARGV: the room's id.
-- A tail is a seat, its number of actions, and the last two lines of its log.

local version, record, race, listing, indexed =
  unpack(redis.call('HMGET', ROOM .. ARGV[1], 'version', 'record', 'race', 'listing', 'indexed'))
local tails = {}
if race and race ~= '' then
  local seats = redis.call('HGETALL', SEATS .. race)
  for i = 1, #seats, 2 do
    local log = log_key(race, seats[i], seats[i + 1])
    local lines = redis.call('GETRANGE', log, -2 * LINE_BYTES, -1)
    tails[#tails + 1] = {tonumber(seats[i]), redis.call('STRLEN', log) / LINE_BYTES - 1, lines}
  end
end
local nodes = redis.call('ZRANGE', NODES, 0, -1)
return {game_time(), tonumber(version or 0), record or '', listing or '', indexed or 0, nodes, tails}
