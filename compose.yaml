# Untested: this file has not been run. Put the three secrets in .env, then: docker compose up --scale worker=4
x-selvage: &selvage
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 45s
  depends_on:
    postgres: { condition: service_healthy }
  environment:
    DATABASE_URL: postgres://selvage@postgres/selvage
    PGPASSWORD: ${POSTGRES_PASSWORD:?}
    SELVAGE_OPERATOR_KEY: ${SELVAGE_OPERATOR_KEY:?}
    SELVAGE_ENCRYPTION_KEY: ${SELVAGE_ENCRYPTION_KEY:?}

services:
  api:
    <<: *selvage
    command: serve --no-worker
    ports: ["127.0.0.1:4000:4000"]
  worker:
    <<: *selvage
    command: worker
  postgres:
    image: postgres:17
    command: -c max_connections=200
    restart: unless-stopped
    environment:
      POSTGRES_USER: selvage
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U selvage
      interval: 2s
      retries: 30

volumes:
  postgres:
