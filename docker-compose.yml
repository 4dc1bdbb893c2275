# Redis, PostgreSQL, two nodes and Caddy. See docs/deploy.md.
#   docker compose up -d --build                              plain HTTP on port 80
#   DOMAIN=spider.example.org docker compose up -d --build    with TLS
name: spider-race

services:
  redis:
    image: redis:7.2-alpine
    # It needs no password, because only the nodes share its network and no port is published.
    # Without a limit the kernel would kill it. At the limit it refuses writes, and loses nothing.
    command: >-
      redis-server /etc/redis/redis.conf --protected-mode no --maxmemory ${REDIS_MAXMEMORY:-512mb}
    volumes:
      - ./deploy/redis.conf:/etc/redis/redis.conf:ro
      - redis:/data
    networks: {store: {}}
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 2s
      start_period: 5m
    restart: unless-stopped

  postgres:
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: spider
      # It needs no password, for the same reason as Redis.
      POSTGRES_HOST_AUTH_METHOD: trust
    volumes:
      - postgres:/var/lib/postgresql/data
    networks: [store]
    healthcheck:
      # By TCP, because the server that sets up a new volume listens only on a socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, spider]
      interval: 2s
      start_period: 5m
    restart: unless-stopped

  node:
    build: .
    deploy:
      replicas: ${NODES:-2}
    # Any other SPIDER_RACE_* setting goes in this file.
    env_file:
      - path: .env
        required: false
    environment:
      SPIDER_RACE_REDIS_URL: redis://redis:6379
      SPIDER_RACE_ARCHIVE_URL: postgresql://spider@postgres/spider
      SPIDER_RACE_DATA_DIR: /home/spider/data
      SPIDER_RACE_PUBLIC_URL: ${SPIDER_RACE_PUBLIC_URL:-${DOMAIN:+https://${DOMAIN}}}
      # Only Caddy can reach a node, from whichever private network Docker picks.
      SPIDER_RACE_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    # `restore --replace` keeps its copy of the replaced data here.
    volumes:
      - node:/home/spider/data
    networks: [store, nodes]
    depends_on:
      redis:
        condition: service_healthy
      postgres:
        condition: service_healthy
    init: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 30s
    restart: unless-stopped

  caddy:
    image: caddy:2-alpine
    environment:
      SITE: ${DOMAIN:-:80}
    ports:
      - ${HTTP_PORT:-80}:80
      - ${HTTPS_PORT:-443}:443
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data
    networks: [nodes, outside]
    depends_on: [node]
    restart: unless-stopped

networks:
  store:
    internal: true
  nodes:
    internal: true
  outside:
    # Without it Docker relays IPv6 visitors from one address of its own, and they share its limits.
    enable_ipv6: true

volumes:
  redis:
  postgres:
  node:
  caddy:
