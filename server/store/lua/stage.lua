#!lua
-- Write some of a backup's keys. ARGV: msgpack of the commands.
-- Unlike write_if.lua it does not mark the clock, because a failed restore must change no old key.
-- Returns whether each EXISTS among the commands found no key.

for _, command in ipairs(cmsgpack.unpack(ARGV[1])) do
  local reply = redis.call(unpack(command))
  if command[1] == 'EXISTS' and reply == 1 then return 0 end
end
return 1
