# The bot with a PostgreSQL of its own. Write DISCORD_TOKEN and POSTGRES_PASSWORD in .env, then: docker compose up -d
# docs/hosting.md says more. This file has been checked with `docker compose config`, but has never been run.
name: tourelle

services:
  bot:
    build: .
    env_file: .env
    environment:
      NODE_ENV: production
      STORE_URL: postgres://tourelle@database/tourelle
      # Given apart from the address, the password needs no percent-encoding.
      PGPASSWORD: ${POSTGRES_PASSWORD:?write a long random POSTGRES_PASSWORD in .env}
    depends_on:
      database:
        condition: service_healthy
    init: true
    restart: unless-stopped
    stop_grace_period: 30s

  # No port is published, so only the bot can reach it.
  database:
    image: postgres:15
    environment:
      POSTGRES_USER: tourelle
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?write a long random POSTGRES_PASSWORD in .env}
    healthcheck:
      # Over TCP, since the server that sets up a new volume listens only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tourelle]
      interval: 5s
      retries: 12
      start_period: 60s
    restart: unless-stopped
    volumes:
      - database:/var/lib/postgresql/data

volumes:
  database:
