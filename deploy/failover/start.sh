#!/bin/sh
# Start Redis on a copy of the named file. Sentinel writes who is primary into that copy, so it
# lives in the volume and is made only once.
set -eu
[ -e /data/member.conf ] || cp "/etc/redis/failover/$1" /data/member.conf
shift
exec docker-entrypoint.sh redis-server /data/member.conf "$@"
