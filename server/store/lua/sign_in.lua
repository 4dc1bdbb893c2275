#!lua
-- Find the player of a token, or make one. A guest who has never played expires; a visit puts it off.
-- ARGV: the token's hash, the id for a new player ('' to make none), how long guests are kept,
-- and a new player's name.

local token = TOKEN .. ARGV[1]
local id = redis.call('GET', token)
if not id or redis.call('EXISTS', PLAYER .. id) == 0 then
  if ARGV[2] == '' then return false end
  id = ARGV[2]
  redis.call('SET', token, id)
  redis.call('HSET', PLAYER .. id, 'id', id, 'tokens', ARGV[1], 'name', ARGV[4])
end
if redis.call('HEXISTS', PLAYER .. id, 'career') == 0 then
  redis.call('PEXPIRE', PLAYER .. id, ARGV[3])
  redis.call('PEXPIRE', token, ARGV[3])
end
return redis.call('HGETALL', PLAYER .. id)
