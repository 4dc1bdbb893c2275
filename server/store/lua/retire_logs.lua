#!lua
-- Let the logs of a finished race expire. ARGV: the race, and how long to keep them.

local race = ARGV[1]
local seats = redis.call('HGETALL', SEATS .. race)
for i = 1, #seats, 2 do
  redis.call('PEXPIRE', log_key(race, seats[i], seats[i + 1]), ARGV[2], 'LT')
end
redis.call('PEXPIRE', SEATS .. race, ARGV[2], 'LT')
redis.call('PEXPIRE', SCRIPTS .. race, ARGV[2], 'LT')
