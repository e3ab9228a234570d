# docker compose -p iudex -f deploy/compose.yaml up --build --wait

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local

x-instance: &instance
  <<: *confined
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  command: ["--workers", "${WORKERS:-2}"]
  environment:
    IUDEX_REDIS_URL: redis://redis:6379/0
    IUDEX_MATCHES: redis://redis-matches:6379/0
    # Only nginx can reach an instance, and it names each client's address.
    IUDEX_PROXIES: "1"
    IUDEX_MATCHES_DAYS: ${IUDEX_MATCHES_DAYS:-}
    IUDEX_SNAPSHOT_TTL: ${IUDEX_SNAPSHOT_TTL:-}
    IUDEX_CORS_ORIGINS: ${IUDEX_CORS_ORIGINS:-}
  tmpfs: [/tmp]
  networks: [front, store]
  # Not on its health: the referee works without Redis.
  depends_on: [redis, redis-matches]
  # Longer than the 30 seconds that running requests get to finish.
  stop_grace_period: 35s

services:
  nginx:
    <<: *confined
    image: nginx:1.28-alpine
    user: "101:101"
    volumes: ["./nginx:/etc/iudex:ro"]
    command: ["nginx", "-c", "/etc/iudex/nginx.conf", "-g", "daemon off;"]
    tmpfs: [/tmp]
    ports: ["${PUBLISH:-127.0.0.1:8000}:8080"]
    networks: [front]
    # It looks up the instances' addresses as it starts: after replacing one, reload it with
    # docker compose -p iudex exec nginx nginx -c /etc/iudex/nginx.conf -s reload
    depends_on:
      iudex-1: {condition: service_healthy}
      iudex-2: {condition: service_healthy}

  iudex-1: *instance
  iudex-2: *instance

  redis:
    <<: *confined
    image: redis:7.2-alpine
    user: redis
    volumes: ["./redis.conf:/etc/redis.conf:ro"]
    # Only the two instances share its network, which is internal, so it needs no password there.
    command: &open-to-the-instances
      ["redis-server", "/etc/redis.conf", "--bind", "0.0.0.0", "--protected-mode", "no"]
    networks: [store]

  redis-matches:
    <<: *confined
    image: redis:7.2-alpine
    user: redis
    volumes: ["./redis-matches.conf:/etc/redis.conf:ro", "matches:/data"]
    command: *open-to-the-instances
    networks: [store]

volumes:
  matches:

networks:
  front:
  store:
    internal: true
