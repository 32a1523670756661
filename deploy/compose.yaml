# Its settings are in .env, a copy of tilenook.env.
# Both use the host's network, since a published port can hide visitors' addresses from Caddy.
name: tilenook

services:
  tilenook:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    command: tilenook serve --no-browser --public-url https://${DOMAIN:?}/ ${OPTIONS:-}
    env_file: .env
    network_mode: host
    volumes: [data:/var/lib/tilenook]
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN:?}
    network_mode: host
    volumes: [./Caddyfile:/etc/caddy/Caddyfile:ro, certificates:/data]
    restart: unless-stopped

volumes:
  data:
  certificates:
