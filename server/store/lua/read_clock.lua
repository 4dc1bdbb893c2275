#!lua flags=no-writes
return {game_time()}
