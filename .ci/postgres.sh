# shellcheck shell=bash
# Source this from Bash. It starts a throw-away PostgreSQL cluster on a free loopback port, installing PostgreSQL from
# Debian if it is missing, exports TILTYARD_TEST_POSTGRES, and defines stop_postgres.

# shellcheck source=.ci/debian.sh
source "$(dirname "${BASH_SOURCE[0]}")/debian.sh"

postgres_bin() {
  find /usr/lib/postgresql -path '*/bin/initdb' -printf '%h\n' 2>/dev/null | sort -V | tail -n 1 || true
}

# PostgreSQL will not run as root.
as_postgres() {
  if [ "$(id -u)" = 0 ]; then (cd / && runuser -u postgres -- "$@"); else "$@"; fi
}

start_postgres() {
  local port password
  [ -n "$(postgres_bin)" ] || install_from_debian postgresql || return
  postgres_folder=$(mktemp -d /tmp/tiltyard-postgres.XXXXXX) || return
  port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(`${s.address().port}`); s.close(); })')
  password=$(node -p 'crypto.randomUUID()')
  echo "$password" >"$postgres_folder/password"
  [ "$(id -u)" != 0 ] || chown -R postgres "$postgres_folder"
  as_postgres "$(postgres_bin)/initdb" --pgdata "$postgres_folder/data" --username tiltyard --auth scram-sha-256 \
    --pwfile "$postgres_folder/password" --encoding UTF8 --no-locale --no-sync >/dev/null || return
  as_postgres "$(postgres_bin)/pg_ctl" start --pgdata "$postgres_folder/data" --log "$postgres_folder/log" --silent \
    --options "-p $port -k $postgres_folder -c listen_addresses=127.0.0.1 -c fsync=off -c jit=off" || {
    cat "$postgres_folder/log" >&2
    return 1
  }
  export TILTYARD_TEST_POSTGRES="postgres://tiltyard:$password@127.0.0.1:$port/postgres"
}

stop_postgres() {
  [ -n "${postgres_folder:-}" ] || return 0
  as_postgres "$(postgres_bin)/pg_ctl" stop --pgdata "$postgres_folder/data" --mode immediate --silent || true
  rm -rf "$postgres_folder"
  unset postgres_folder TILTYARD_TEST_POSTGRES
}

start_postgres
