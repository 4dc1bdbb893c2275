#!lua flags=allow-oom
-- One step of settling a restore. Any number of processes may run it, and any may die between steps.
-- ARGV: the key of the restore's state, the prefix of all keys, that of staged keys, and the identity
-- of the archive. Returns 1 while there is more to do.

local state, prefix, staged = ARGV[1], ARGV[2], ARGV[3]
local phase, archive, cursor = unpack(redis.call('HMGET', state, 'phase', 'archive', 'cursor'))
if not phase then return 0 end
if phase == 'staging' or phase == 'staged' then
  -- The restore has happened if all was staged, and the archive has taken the backup's identity.
  phase = (phase == 'staged' and archive == ARGV[4]) and 'deleting' or 'discarding'
end

local pattern = (phase == 'deleting' and prefix or staged) .. '*'
local page = redis.call('SCAN', cursor or '0', 'MATCH', pattern, 'COUNT', 1000)
for _, key in ipairs(page[2]) do
  if phase == 'renaming' then
    if redis.call('EXISTS', key) == 1 then redis.call('RENAME', key, key:sub(#staged + 1)) end
  elseif phase == 'discarding' or key:sub(1, #state) ~= state then
    redis.call('UNLINK', key)
  end
end

if page[1] == '0' and phase ~= 'deleting' then
  redis.call('DEL', state)
  return 0
end
redis.call('HSET', state, 'phase', page[1] == '0' and 'renaming' or phase, 'cursor', page[1])
return 1
