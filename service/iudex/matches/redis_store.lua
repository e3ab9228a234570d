-- What redis_store.py does inside Redis, each function in one trip and with nothing in between.
-- Each is safe to repeat. After the prefix, the keys are:
--   match:KEY              a hash of version, match, stage, changed_at and creator
--   match:KEY:log          a list
--   matches:all            every KEY, in order
--   matches:STAGE          the keys of that stage, sorted by their last change
--   matches:counts         how many finished and unfinished matches each creator has
--   matches:creator:HASH   what an address has created in its current minute
--   matches:changes        a stream of new versions, for the requests that wait
--   matches:expiry         the keys that 1.1.0 stored, until they are migrated
local prefix, name, given_time = ARGV[1], ARGV[2], ARGV[3]
local MAX_CHANGES = 10000
local BATCH = 100

local function now()
  if given_time ~= '' then return tonumber(given_time) end
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

local function hash_of(key) return prefix .. 'match:' .. key end
local function log_of(key) return prefix .. 'match:' .. key .. ':log' end
local function index(what) return prefix .. 'matches:' .. what end

local function tally(creator, stage, change)
  if not creator then return end
  local field = creator .. (stage == 'finished' and ':finished' or ':unfinished')
  if redis.call('HINCRBY', index('counts'), field, change) == 0 then
    redis.call('HDEL', index('counts'), field)
  end
end

local function count() return redis.call('ZCARD', index('all')) end

-- The entries for the log are the arguments from `first_entry` on.
local function put(key, version, match, stage, time, first_entry)
  redis.call('HSET', hash_of(key), 'version', version, 'match', match, 'stage', stage, 'changed_at', time)
  redis.call('ZADD', index('all'), 0, key)
  redis.call('ZADD', index(stage), time, key)
  for n = first_entry, #ARGV do redis.call('RPUSH', log_of(key), ARGV[n]) end
  redis.call('XADD', index('changes'), 'MAXLEN', '~', MAX_CHANGES, '*', key, version)
end

local function delete(key)
  local stage, creator = unpack(redis.call('HMGET', hash_of(key), 'stage', 'creator'))
  if stage then
    redis.call('ZREM', index(stage), key)
    tally(creator, stage, -1)
  end
  redis.call('ZREM', index('all'), key)
  return redis.call('DEL', hash_of(key), log_of(key))
end

local functions = {}

function functions.read()
  local found = {now()}
  for n = 4, #ARGV do
    found[n - 2] = redis.call('HMGET', hash_of(ARGV[n]), 'match', 'version', 'stage', 'changed_at')
  end
  return found
end

function functions.keys_after(key)
  return redis.call('ZRANGE', index('all'), '(' .. key, '+', 'BYLEX', 'LIMIT', 0, BATCH)
end

function functions.dump(key)
  local row = redis.call('HMGET', hash_of(key), 'match', 'version', 'stage', 'changed_at')
  return {now(), row, redis.call('LRANGE', log_of(key), 0, -1)}
end

-- Gives a word, or the seconds that the creator has to wait.
function functions.create(key, match, stage, creator, max_matches, max_a_minute)
  local stored = redis.call('HGET', hash_of(key), 'match')
  if stored then return stored == match and 'created' or 'taken' end
  if count() >= tonumber(max_matches) then return 'full' end
  if max_a_minute ~= '' then
    local created = index('creator:' .. creator)
    if tonumber(redis.call('GET', created) or 0) >= tonumber(max_a_minute) then
      return math.max(redis.call('TTL', created), 1)
    end
    if redis.call('INCR', created) == 1 then redis.call('EXPIRE', created, 60) end
  end
  put(key, 1, match, stage, now(), 10)
  redis.call('HSET', hash_of(key), 'creator', creator)
  tally(creator, stage, 1)
  return 'created'
end

function functions.append(key, version, match, stage, replace_log)
  local before, old_stage, creator = unpack(redis.call('HMGET', hash_of(key), 'version', 'stage', 'creator'))
  if tonumber(before) ~= version - 1 then
    return redis.call('HGET', hash_of(key), 'match') == match -- Sent again, it is stored already.
  end
  if old_stage and old_stage ~= stage then
    redis.call('ZREM', index(old_stage), key)
    tally(creator, old_stage, -1)
    tally(creator, stage, 1)
  end
  if replace_log == '1' then redis.call('DEL', log_of(key)) end
  put(key, version, match, stage, now(), 9)
  return true
end

function functions.restore(key, version, match, stage, changed_at)
  if tonumber(redis.call('HGET', hash_of(key), 'version') or 0) >= tonumber(version) then
    return 0
  end
  delete(key)
  put(key, version, match, stage, changed_at, 9)
  return 1
end

-- Unless the match has changed since it was read. `match` is empty if it stays as it is.
function functions.migrate(raw_key, key, version, stage, changed_at, match)
  local stored, old_stage = unpack(redis.call('HMGET', hash_of(key), 'version', 'stage'))
  if stored and stored ~= version then return end
  if stored and not old_stage then
    redis.call('HSET', hash_of(key), 'stage', stage, 'changed_at', changed_at)
    redis.call('ZADD', index('all'), 0, key)
    redis.call('ZADD', index(stage), changed_at, key)
  end
  if stored and match ~= '' then
    redis.call('HSET', hash_of(key), 'match', match)
    redis.call('DEL', log_of(key))
  end
  redis.call('PERSIST', hash_of(key))
  redis.call('PERSIST', log_of(key))
  redis.call('ZREM', index('expiry'), raw_key)
end

function functions.remove(key) return delete(key) end

function functions.count_old(stage, age)
  return redis.call('ZCOUNT', index(stage), '-inf', now() - age)
end

function functions.remove_old(stage, age)
  local keys = redis.call('ZRANGE', index(stage), '-inf', now() - age, 'BYSCORE', 'LIMIT', 0, BATCH)
  for _, key in ipairs(keys) do
    delete(key)
    redis.call('ZREM', index(stage), key) -- Also where Redis has evicted the match.
  end
  return #keys
end

-- Removes some that have expired: after the creator come pairs of a stage and its lifetime.
-- Counts those that are not migrated, all others, and the creator's finished and unfinished ones.
function functions.sweep_and_count(creator)
  for n = 5, #ARGV, 2 do functions.remove_old(ARGV[n], ARGV[n + 1]) end
  local held = redis.call('HMGET', index('counts'), creator .. ':finished', creator .. ':unfinished')
  return {redis.call('ZCARD', index('expiry')), count(), tonumber(held[1] or 0), tonumber(held[2] or 0)}
end

return functions[name](unpack(ARGV, 4, math.min(#ARGV, 9)))
