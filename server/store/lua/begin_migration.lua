#!lua flags=allow-oom
-- Raise the format, which keeps older nodes from starting, unless one listens or has a lease.
-- KEYS: the format, and the mark of an unfinished migration. ARGV: the new format.

if redis.call('GET', KEYS[1]) ~= ARGV[1] then
  if redis.call('PUBSUB', 'NUMSUB', ACTIONS_CHANNEL)[2] > 0 then return false end
  if redis.call('ZCOUNT', NODES, whole(game_time()), '+inf') > 0 then return false end
  redis.call('MSET', KEYS[1], ARGV[1], KEYS[2], 1)
end
return true
