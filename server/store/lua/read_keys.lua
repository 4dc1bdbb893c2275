#!lua flags=no-writes
-- Read keys, until the reply holds about so many bytes.
-- ARGV: msgpack of the keys, the rows to read in place of a large key (by key), the number of
-- items over which a key is large, whether to read other large keys all the same, and the bytes.
-- Returns the time, and for each key that was reached: its type, expiry, how it was read, and items.

local keys, rows, page, all, budget = unpack(cmsgpack.unpack(ARGV[1]))
local size = {hash = 'HLEN', list = 'LLEN', set = 'SCARD', zset = 'ZCARD'}
local row = {hash = 'HGET', zset = 'ZSCORE'}
local read = {
  none = function() return {} end,
  string = function(key) return {redis.call('GET', key)} end,
  hash = function(key) return redis.call('HGETALL', key) end,
  list = function(key) return redis.call('LRANGE', key, 0, -1) end,
  set = function(key) return redis.call('SMEMBERS', key) end,
  zset = function(key) return redis.call('ZRANGE', key, 0, -1, 'WITHSCORES') end,
}

local found = {}
for i, key in ipairs(keys) do
  local kind, how, items = redis.call('TYPE', key).ok, 'whole', {}
  local large = size[kind] and redis.call(size[kind], key) > page
  if large and rows[key] then
    how = 'rows'
    for j, name in ipairs(rows[key]) do items[j] = redis.call(row[kind], key, name) end
  elseif large and not all then
    how = 'unread'
  else
    items = read[kind](key)
    for _, item in ipairs(items) do budget = budget - #item - 50 end
  end
  found[i] = {kind, math.max(-1, redis.call('PEXPIRETIME', key)), how, items}
  if budget < 0 and not all then break end
end
local time = redis.call('TIME')
return {time[1] * 1000 + math.floor(time[2] / 1000), found}
