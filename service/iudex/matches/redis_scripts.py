"""What is done inside Redis, each in one round trip and with nothing in between.

The keys are a match's hash of `version` and `match`, its log, the set of all matches by their
expiry, the stream of changes, and the count of its creator's matches. Each is safe to repeat.
"""

import hashlib
from functools import cache
from typing import Any

import redis

FULL = -1

_NOW = """
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
"""

READ = f"""
{_NOW}
return {{redis.call('HGET', KEYS[1], 'match'), now}}
"""

# Gives 0, or FULL, or the seconds that the creator has to wait.
# Redis refuses a script past `maxmemory` only if its first write takes memory. Here that is the
# INCR or the HSET, so a full Redis refuses a new match.
CREATE = f"""
local key, match, lifetime, most_matches, most_created, minute = unpack(ARGV)
if redis.call('HGET', KEYS[1], 'match') == match then
  return 0  -- The client has sent it again, on a new connection.
end
{_NOW}
if redis.call('ZCOUNT', KEYS[3], now, '+inf') >= tonumber(most_matches) then
  return {FULL}
end
if most_created ~= '' then
  if tonumber(redis.call('GET', KEYS[5]) or 0) >= tonumber(most_created) then
    return math.max(redis.call('TTL', KEYS[5]), 1)
  end
  if redis.call('INCR', KEYS[5]) == 1 then
    redis.call('EXPIRE', KEYS[5], minute)
  end
end
redis.call('HSET', KEYS[1], 'version', 1, 'match', match)
redis.call('EXPIRE', KEYS[1], lifetime)
redis.call('ZADD', KEYS[3], now + lifetime * 1000, key)
redis.call('ZREMRANGEBYSCORE', KEYS[3], '-inf', now)
return 0
"""

# And here it is the EXPIRE, which takes none, so a match that is under way goes on.
APPEND = f"""
local key, version, match, entry, lifetime, most_changes = unpack(ARGV)
if tonumber(redis.call('HGET', KEYS[1], 'version')) ~= version - 1 then
  return redis.call('HGET', KEYS[1], 'match') == match  -- Sent again, it has been stored already.
end
{_NOW}
redis.call('EXPIRE', KEYS[1], lifetime)
redis.call('HSET', KEYS[1], 'version', version, 'match', match)
if entry ~= '' then
  redis.call('RPUSH', KEYS[2], entry)
end
redis.call('EXPIRE', KEYS[2], lifetime)
redis.call('ZADD', KEYS[3], now + lifetime * 1000, key)
redis.call('XADD', KEYS[4], 'MAXLEN', '~', most_changes, '*', key, version)
return true
"""

REMOVE = """
redis.call('ZREM', KEYS[3], ARGV[1])
return redis.call('DEL', KEYS[1], KEYS[2])
"""

# Its one key is the set of all matches. It writes, so a Redis that cannot store a move fails it.
COUNT = f"""
{_NOW}
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now)
return redis.call('ZCARD', KEYS[1])
"""


def run(client: redis.Redis, script: str, keys: list[str], arguments: list[Any]) -> Any:
    try:
        return client.evalsha(_digest(script), len(keys), *keys, *arguments)
    except redis.exceptions.NoScriptError:
        return client.eval(script, len(keys), *keys, *arguments)


@cache
def _digest(script: str) -> str:
    return hashlib.sha1(script.encode(), usedforsecurity=False).hexdigest()
