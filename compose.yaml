# Untested: this file has not been run. Make the three secrets, then start:
#
#   for name in POSTGRES_PASSWORD SELVAGE_OPERATOR_KEY SELVAGE_ENCRYPTION_KEY; do
#     echo "$name=$(openssl rand -hex 24)"
#   done >> .env
#   docker compose up --scale worker=4
#
# Sign in at http://127.0.0.1:4000 with SELVAGE_OPERATOR_KEY. Any other setting can go in .env too.
x-selvage: &selvage
  build: .
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  stop_grace_period: 45s
  depends_on:
    postgres: { condition: service_healthy }
  env_file: .env
  environment:
    HOST: 0.0.0.0
    PORT: "4000"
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
    # Docker's seccomp profile lets Chromium's sandbox make its namespaces only with these two capabilities. The worker
    # is not root and can gain no privileges, so it never holds them. Leave cap_add out if you render no pages.
    cap_add: [SYS_ADMIN, SYS_CHROOT]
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
