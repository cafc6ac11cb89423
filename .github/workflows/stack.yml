# What .ci/run leaves out: the real images and the compose file, which need Docker, the long browser
# tests at both screen sizes, and the audit.
name: Stack

on:
  push: { branches: [main] }
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    name: Tests on the real images
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    env:
      EVENTSTORE_URL: esdb://127.0.0.1:2113?tls=false
      TEST_DATABASE_URL: postgres://postgres@127.0.0.1:15432/postgres
      TEST_REDIS_URL: redis://127.0.0.1:16379
      TEST_S3_URL: http://127.0.0.1:9000
      TEST_S3_ACCESS_KEY: roomledger
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 24, cache: npm }
      - run: npm ci

      - name: Start the images that docker-compose.yml pins
        run: |
          image() { docker compose config --format json | jq --raw-output ".services.$1.image"; }
          secret=$(openssl rand -hex 16)
          echo "TEST_S3_SECRET_KEY=$secret" >> "$GITHUB_ENV"

          docker run --detach --publish 127.0.0.1:2113:2113 \
            --env KURRENTDB_INSECURE=true --env KURRENTDB_TELEMETRY_OPTOUT=true "$(image eventstore)"
          docker run --detach --publish 127.0.0.1:15432:5432 --name postgres \
            --env POSTGRES_HOST_AUTH_METHOD=trust --env POSTGRES_INITDB_ARGS=--locale=C.UTF-8 "$(image postgres)"
          docker run --detach --publish 127.0.0.1:16379:6379 "$(image redis)"
          docker run --detach --publish 127.0.0.1:9000:9000 --name minio \
            --env MINIO_ROOT_USER=roomledger --env MINIO_ROOT_PASSWORD="$secret" \
            --env MINIO_BROWSER=off --env MINIO_UPDATE=off "$(image minio)" server /data

          for url in 127.0.0.1:2113/health/live 127.0.0.1:9000/minio/health/cluster; do
            curl --fail --silent --retry 60 --retry-delay 1 --retry-all-errors "http://$url"
          done
          timeout 60 sh -c 'until docker exec postgres pg_isready --host=127.0.0.1; do sleep 1; done'

      - name: Get the programs for the tests that kill a server of their own
        run: |
          sudo apt-get update && sudo apt-get install --yes redis-server
          sudo docker cp minio:/usr/bin/minio /usr/local/bin/minio

      - run: npm run test:unit -- eventing/log test/eventstore
      - run: npm run test:stack

      # These start servers of their own to kill, so their log is in the gRPC double.
      # The tests of a full disk mount a file system in a user namespace, which Ubuntu restricts.
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm run test:faults
      - if: failure()
        uses: actions/upload-artifact@v4
        with: { name: fault-logs, path: test-results/faults, if-no-files-found: ignore }

  looks:
    name: Every test, and every screen in both looks
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 24, cache: npm }
      - run: TEST_DISPLAYS=all npm test

  package:
    name: The installed package, and known vulnerabilities
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 24, cache: npm }
      - run: npm run test:package
      - run: npm audit

  compose:
    name: The compose file
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - run: echo "ADMIN_PASSWORD=$(openssl rand -hex 16)" >> "$GITHUB_ENV"
      - run: docker compose up --build --wait

      - name: Back up, lose every volume, restore, and sign in
        run: |
          roomledger() { docker compose run --rm --user "$(id -u)" --volume "$RUNNER_TEMP:/backups" worker "$@"; }
          roomledger backup /backups/ci.tar.gz
          docker compose down --volumes
          roomledger restore /backups/ci.tar.gz
          ADMIN_PASSWORD='' docker compose up --wait
          roomledger verify

          curl --fail --silent --output /dev/null http://127.0.0.1:3000/login
          jq --null-input '{grant_type: "password", email: "admin@example.com", password: env.ADMIN_PASSWORD}' |
            curl --fail --silent --output /dev/null --json @- http://127.0.0.1:3000/api/auth/token

      - if: failure()
        run: docker compose logs
