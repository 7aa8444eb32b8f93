# Two nodes on PostgreSQL and Redis, behind nginx. Only nginx can be reached from outside.
name: rey-oculto

x-node: &node
  build: .
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://rey:${POSTGRES_PASSWORD:-rey}@postgres/rey
    REDIS_URL: redis://redis:6379
    PUBLIC_URL: ${PUBLIC_URL:-}
    # Hops: nginx alone. A proxy in front of it that ends TLS makes 2.
    TRUST_PROXY: ${TRUST_PROXY:-1}
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']

services:
  node1: *node
  node2: *node

  proxy:
    image: nginx:stable-alpine
    restart: unless-stopped
    ports: ['${LISTEN:-8080}:8080']
    volumes: ['./deploy/nginx.conf:/etc/nginx/nginx.conf:ro']
    # nginx looks the nodes up only when it starts, and a new container may have a new address.
    depends_on:
      node1: { condition: service_healthy, restart: true }
      node2: { condition: service_healthy, restart: true }

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: rey
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-rey}
    volumes: ['games:/var/lib/postgresql/data']
    healthcheck:
      # Over TCP, which is closed while the image sets the database up.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=rey]
      interval: 2s
      retries: 30

  redis:
    image: redis:7.2-alpine
    restart: unless-stopped
    # It holds nothing that must last.
    command: [redis-server, --save, '']
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

volumes:
  games:
