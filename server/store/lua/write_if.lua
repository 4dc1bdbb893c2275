#!lua
-- Run commands, all or none, if some hash fields are still what the caller read.
-- ARGV: msgpack of the checks, each a key, a field and its value ('' for none), and the commands.

local checks, commands = unpack(cmsgpack.unpack(ARGV[1]))
for _, check in ipairs(checks) do
  if (redis.call('HGET', check[1], check[2]) or '') ~= check[3] then return 0 end
end
mark_time()
for _, command in ipairs(commands) do
  redis.call(unpack(command))
end
return 1
