# Adds two replicas and three Sentinels to docker-compose.yml. See docs/failover.md.
#   docker compose -f docker-compose.yml -f deploy/failover/compose.yml up -d --build
# They have fixed addresses: Docker forgets a stopped container's name, which stalls a Sentinel.

x-member: &member
  image: redis:7.2-alpine
  restart: unless-stopped

x-replica: &replica
  <<: *member
  command: >-
    sh /etc/redis/failover/start.sh replica.conf
    --protected-mode no --maxmemory ${REDIS_MAXMEMORY:-512mb}

x-sentinel: &sentinel
  <<: *member
  command: sh /etc/redis/failover/start.sh sentinel.conf --sentinel

services:
  redis:
    command: >-
      sh /etc/redis/failover/start.sh primary.conf
      --protected-mode no --maxmemory ${REDIS_MAXMEMORY:-512mb}
    volumes: [&files "./deploy/failover:/etc/redis/failover:ro"]
    networks: {store: {ipv4_address: 172.29.77.10}}

  redis-2:
    <<: *replica
    volumes: [*files, &settings "./deploy/redis.conf:/etc/redis/redis.conf:ro", "redis-2:/data"]
    networks: {store: {ipv4_address: 172.29.77.11}}

  redis-3:
    <<: *replica
    volumes: [*files, *settings, "redis-3:/data"]
    networks: {store: {ipv4_address: 172.29.77.12}}

  sentinel-1:
    <<: *sentinel
    volumes: [*files, "sentinel-1:/data"]
    networks: {store: {ipv4_address: 172.29.77.21}}

  sentinel-2:
    <<: *sentinel
    volumes: [*files, "sentinel-2:/data"]
    networks: {store: {ipv4_address: 172.29.77.22}}

  sentinel-3:
    <<: *sentinel
    command: sh /etc/redis/failover/start.sh third-sentinel.conf --sentinel
    volumes: [*files, "sentinel-3:/data"]
    networks: {store: {ipv4_address: 172.29.77.23}}

  node:
    environment:
      SPIDER_RACE_REDIS_URL: redis+sentinel://172.29.77.21,172.29.77.22,172.29.77.23/spider
    depends_on:
      redis-2: &started {condition: service_started}
      redis-3: *started
      sentinel-1: *started
      sentinel-2: *started
      sentinel-3: *started

networks:
  store:
    ipam:
      config:
        - subnet: 172.29.77.0/24
          ip_range: 172.29.77.128/25

volumes:
  redis-2:
  redis-3:
  sentinel-1:
  sentinel-2:
  sentinel-3:
