#!lua flags=no-writes
-- Some rows of a leaderboard. KEYS: the board, and its races.
-- ARGV: the first and last index wanted; with a player as the third, they count from that row.
-- Returns the number of rows, and for each wanted one: place, player, order, name, and race with seat.

local board, first, last = KEYS[1], tonumber(ARGV[1]), tonumber(ARGV[2])
local total, rows = redis.call('ZCARD', board), {}
if ARGV[3] then
  local index = redis.call('ZRANK', board, ARGV[3])
  if not index then return {total, rows} end
  first, last = math.max(0, index + first), index + last
end

local found, place = redis.call('ZRANGE', board, first, last, 'WITHSCORES'), 0
for i = 1, #found, 2 do
  local player, order = found[i], found[i + 1]
  if i == 1 then
    place = redis.call('ZCOUNT', board, '-inf', '(' .. order) + 1
  elseif order ~= found[i - 1] then
    place = first + #rows + 1
  end
  local name = redis.call('HGET', PLAYER .. player, 'name') or ''
  rows[#rows + 1] = {place, player, order, name, redis.call('HGET', KEYS[2], player) or ''}
end
return {total, rows}
