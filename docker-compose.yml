# `docker compose up -d` runs one process on SQLite. With COMPOSE_PROFILES=postgres in .env it runs
# PostgreSQL and two processes instead.
name: arbitro

x-bot: &bot
  build: .
  # Docker would start a bot with a bad token again and again, and Discord resets the token of one that does.
  command: [run, --wait-if-misconfigured]
  restart: unless-stopped
  init: true
  stop_grace_period: 45s
  volumes:
    - data:/arbitro/data
  healthcheck:
    test: [CMD, arbitro, health]
    interval: 30s
    timeout: 15s
    start_period: 2m
  logging:
    driver: local

x-settings: &settings
  DISCORD_TOKEN: ${DISCORD_TOKEN:-}
  MESSAGE_CONTENT: ${MESSAGE_CONTENT:-}

x-shared: &shared
  <<: *settings
  DATABASE_URL: postgresql://arbitro:${POSTGRES_PASSWORD:-}@postgres/arbitro
  SHARD_COUNT: 4

services:
  bot:
    <<: *bot
    profiles: ["", sqlite] # The empty one stands for "unless another is chosen".
    environment:
      <<: *settings
      DATABASE_URL: ${DATABASE_URL:-}

  postgres:
    image: postgres:17
    profiles: [postgres]
    restart: unless-stopped
    environment:
      POSTGRES_USER: arbitro
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, localhost, --username, arbitro]
      interval: 5s
      start_period: 1m

  shards-a:
    <<: *bot
    profiles: [postgres]
    environment:
      <<: *shared
      SHARD_IDS: 0-1
    depends_on:
      postgres: { condition: service_healthy }

  shards-b:
    <<: *bot
    profiles: [postgres]
    environment:
      <<: *shared
      SHARD_IDS: 2-3
    depends_on:
      postgres: { condition: service_healthy }
      # Discord lets a bot connect one shard at a time.
      shards-a: { condition: service_healthy }

volumes:
  data:
  postgres:
