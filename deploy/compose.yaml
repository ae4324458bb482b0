# Parlour behind Caddy, which gets a certificate by itself. Put the settings in deploy/.env:
#
#   PARLOUR_DOMAIN=games.example.org
#
# To keep things in Redis, add these two lines:
#
#   COMPOSE_PROFILES=redis
#   PARLOUR_REDIS=redis://redis:6379
name: parlour

services:
  parlour:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    # Any other PARLOUR_ variable in the file, such as PARLOUR_HOST_KEY, reaches the server too.
    env_file:
      - path: .env
        required: false
    environment:
      PARLOUR_PUBLIC_URL: https://${PARLOUR_DOMAIN:?Set PARLOUR_DOMAIN in deploy/.env}/
      PARLOUR_TRUST_PROXY: 'true'
      PARLOUR_PORT: '4173'
    volumes:
      - data:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports:
      - '80:80'
      - '443:443'
    environment:
      PARLOUR_DOMAIN: ${PARLOUR_DOMAIN}
      PARLOUR_UPSTREAM: parlour:4173
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data

  redis:
    image: redis:7
    profiles: [redis]
    restart: unless-stopped
    command: [redis-server, --appendonly, 'yes', --maxmemory-policy, noeviction]
    volumes:
      - redis:/data

volumes:
  data:
  caddy:
  redis:
