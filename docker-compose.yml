# `docker compose up` runs Roomledger on EventStoreDB, PostgreSQL, Redis and MinIO.
# See docs/reference/scaling.md.
name: roomledger

x-store: &store
  restart: unless-stopped
  networks: [stores]
  depends_on:
    secrets: { condition: service_completed_successfully }

x-checks: &checks
  interval: 5s
  timeout: 8s
  retries: 6
  start_period: 2m

x-settings: &settings # With every store elsewhere, this folder holds only a lock.
  DATA_DIR: /tmp/roomledger
  EVENTSTORE_URL: esdb://eventstore:2113?tls=false
  S3_URL: http://minio:9000
  S3_ACCESS_KEY: roomledger
  PUBLIC_URL: ${PUBLIC_URL:-}
  SMTP_URL: ${SMTP_URL:-}
  MAIL_FROM: ${MAIL_FROM:-}
  BACKUP_DIR: ${BACKUP_DIR:+/var/backups}
  BACKUP_KEEP: ${BACKUP_KEEP:-}
  LOG_LEVEL: ${LOG_LEVEL:-}

x-roomledger: &roomledger
  build: { context: ., dockerfile: infra/Dockerfile }
  restart: unless-stopped
  init: true
  read_only: true
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  stop_grace_period: 25s
  tmpfs: [/tmp]
  volumes:
    - secrets:/secrets:ro
    # A folder of the host, which `down --volumes` leaves alone. The user 1000 must own it.
    - ${BACKUP_DIR:-no-backups}:/var/backups
  entrypoint:
    - sh
    - -ec
    - |
      DATABASE_URL="postgres://roomledger:$$(cat /secrets/postgres)@postgres/roomledger"
      REDIS_URL="redis://:$$(cat /secrets/redis)@redis"
      S3_SECRET_KEY="$$(cat /secrets/minio)"
      export DATABASE_URL REDIS_URL S3_SECRET_KEY
      exec node /app/infra/bin/roomledger.js "$$@"
    - roomledger
  depends_on:
    eventstore: { condition: service_healthy }
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
    minio: { condition: service_healthy }

services:
  app:
    <<: *roomledger
    command: [start]
    networks: [outside, stores]
    ports: ['${APP_ADDRESS:-127.0.0.1:3000}:3000']
    environment:
      <<: *settings
      RUN_JOBS: 'false'
      ADMIN_EMAIL: ${ADMIN_EMAIL:-}
      ADMIN_PASSWORD: ${ADMIN_PASSWORD:-}
      TRUST_PROXY: ${TRUST_PROXY:-}
      METRICS_TOKEN: ${METRICS_TOKEN:-}
    healthcheck:
      <<: *checks
      test:
        - CMD
        - node
        - --eval
        - "fetch('http://127.0.0.1:3000/api/health').then(({ ok }) => process.exit(ok ? 0 : 1))"

  worker:
    <<: *roomledger
    command: [worker]
    networks: [outside, stores] # It sends the email.
    environment: *settings

  # Makes each store's password at the first start, and keeps it from then on.
  secrets:
    image: redis:7.4.9-alpine
    network_mode: none
    volumes: ['secrets:/secrets']
    entrypoint:
      - sh
      - -ec
      - |
        cd /secrets
        for store in postgres redis minio; do
          [ -s $$store ] || od -An -N24 -tx1 /dev/urandom | tr -d ' \n' > $$store
        done

  eventstore:
    <<: *store
    image: kurrentplatform/kurrentdb:26.0.3
    volumes: ['eventstore:/var/lib/kurrentdb']
    environment:
      # Without TLS it has no accounts either, so only the closed network guards it.
      KURRENTDB_INSECURE: 'true'
      KURRENTDB_CLUSTER_SIZE: '1'
      KURRENTDB_RUN_PROJECTIONS: None
      KURRENTDB_TELEMETRY_OPTOUT: 'true'
    healthcheck:
      <<: *checks
      test: [CMD, curl, --fail, --silent, 'http://127.0.0.1:2113/health/live']

  postgres:
    <<: *store
    image: postgres:18.4-bookworm
    shm_size: 256mb
    volumes: ['postgres:/var/lib/postgresql', 'secrets:/secrets:ro']
    environment:
      POSTGRES_USER: roomledger
      POSTGRES_PASSWORD_FILE: /secrets/postgres
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C.UTF-8
    healthcheck:
      <<: *checks
      # Over TCP, because the server that makes a new database answers on its socket too.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=roomledger]

  redis:
    <<: *store
    image: redis:7.4.9-alpine
    user: redis
    volumes: ['redis:/data', 'secrets:/secrets:ro']
    command: [sh, -c, 'exec redis-server --appendonly yes --requirepass "$$(cat /secrets/redis)"']
    healthcheck:
      <<: *checks
      test: [CMD-SHELL, 'REDISCLI_AUTH="$$(cat /secrets/redis)" redis-cli ping | grep -q PONG']

  minio:
    <<: *store
    image: quay.io/minio/minio:RELEASE.2025-09-07T16-13-09Z
    command: [server, /data]
    volumes: ['minio:/data', 'secrets:/secrets:ro']
    environment:
      MINIO_ROOT_USER: roomledger
      MINIO_ROOT_PASSWORD_FILE: /secrets/minio
      MINIO_BROWSER: 'off'
      MINIO_UPDATE: 'off'
    healthcheck:
      <<: *checks
      test: [CMD, mc, ready, local]

networks:
  outside:
  stores: { internal: true }

volumes:
  secrets:
  eventstore:
  postgres:
  redis:
  minio:
  no-backups: # Stays empty. It is mounted while BACKUP_DIR is unset.
