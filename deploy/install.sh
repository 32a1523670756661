#!/bin/sh
# Installs tilenook and Caddy on Debian, or upgrades them. Settings that are there already stay.
set -eu
cd "$(dirname "$0")/.."
fail() { echo "$1" >&2; exit 1; }

[ "$(id -u)" = 0 ] || fail "Run this as root."
if [ -e /etc/tilenook.env ]; then
  [ $# = 0 ] || grep -qxF "DOMAIN='$1'" /etc/tilenook.env ||
    fail "To change the name, edit /etc/tilenook.env and /etc/caddy/tilenook.caddy."
else
  case "${1:-}" in
    "" | *[!a-zA-Z0-9.-]*) fail "Give the server's name, as in: $0 games.example.org" ;;
  esac
fi
umask 022
PATH="$PATH:/usr/sbin"

apt-get update
apt-get install --yes --no-install-recommends ca-certificates caddy curl libatomic1 python3-venv

# Everything is built first, so that a failure leaves the old server running.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
python3 -m venv "$scratch/venv"
PIP_CONSTRAINT="$PWD/constraints.txt" PIP_BUILD_CONSTRAINT="$PWD/constraints.txt" \
  "$scratch/venv/bin/pip" wheel --wheel-dir "$scratch/wheels" '.[postgres]'

[ ! -e /etc/systemd/system/tilenook.service ] || systemctl stop tilenook
python3 -m venv --clear /opt/tilenook
/opt/tilenook/bin/pip install --no-index "$scratch"/wheels/*.whl

id tilenook >/dev/null 2>&1 ||
  useradd --system --home-dir /var/lib/tilenook --shell /usr/sbin/nologin tilenook
install -d -m 700 -o tilenook -g tilenook /var/lib/tilenook
install -m 755 deploy/tilenook /usr/local/bin/
install -m 644 deploy/tilenook.service /etc/systemd/system/
if [ ! -e /etc/tilenook.env ]; then
  sed "s/{.DOMAIN}/$1/" deploy/Caddyfile >/etc/caddy/tilenook.caddy
  grep -q tilenook.caddy /etc/caddy/Caddyfile ||
    printf '\nimport /etc/caddy/tilenook.caddy\n' >>/etc/caddy/Caddyfile
  password=$(python3 -c 'import secrets; print(secrets.token_urlsafe(12))')
  (umask 077 && sed "s/games.example.org/$1/; s/PASSWORD=''/PASSWORD='$password'/" \
    deploy/tilenook.env >/etc/tilenook.env)
fi

systemctl daemon-reload
systemctl enable tilenook caddy
systemctl start tilenook
systemctl reload-or-restart caddy
curl --silent --fail --noproxy '*' --retry 30 --retry-delay 1 --retry-connrefused --output /dev/null \
  http://127.0.0.1:8000/healthz || fail "tilenook did not start; journalctl -u tilenook says why."
echo "tilenook is running. Its settings, with the staff password, are in /etc/tilenook.env."
