#!lua flags=allow-oom
-- Read a log of format 1, or put its packed form in its place, unless another node already has.
-- KEYS: the log. ARGV: nothing to read it, else the packed form.

if redis.call('TYPE', KEYS[1]).ok ~= 'list' then return false end
if not ARGV[1] then return redis.call('LRANGE', KEYS[1], 0, -1) end
return redis.call('SET', KEYS[1], ARGV[1], 'KEEPTTL')
