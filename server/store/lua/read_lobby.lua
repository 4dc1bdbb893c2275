#!lua flags=no-writes
-- ARGV: the first and last index wanted. Returns the number of listed rooms, and those listings.

local listings = {}
for _, code in ipairs(redis.call('ZRANGE', LOBBY, ARGV[1], ARGV[2])) do
  listings[#listings + 1] = redis.call('HGET', ROOM .. code, 'listing') or nil
end
return {redis.call('ZCARD', LOBBY), listings}
