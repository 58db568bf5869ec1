# docs/deployment.md says how to use this. Only Caddy opens ports.
name: salesagent

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

services:
  app:
    <<: *service
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    init: true
    stop_grace_period: 30s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    env_file: .env
    environment:
      PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in .env}
      SECRET_KEY: ${SECRET_KEY:?Set SECRET_KEY in .env}
      ENCRYPTION_KEY: ${ENCRYPTION_KEY:?Set ENCRYPTION_KEY in .env}
      DATABASE_URL: postgresql://salesagent:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/salesagent
      BROKER_URL: redis://valkey:6379/0
    volumes: ["app:/data"]
    networks: [front, back]
    depends_on:
      postgres: {condition: service_healthy}
      valkey: {condition: service_healthy}

  postgres:
    <<: *service
    image: pgvector/pgvector:pg18
    # A failed statement and the details of its error would quote what leads wrote.
    command: [postgres, --jit=off, --log_min_error_statement=panic, --log_error_verbosity=terse]
    shm_size: 256mb
    environment:
      POSTGRES_USER: salesagent
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes: ["postgres:/var/lib/postgresql"]
    networks: [back]
    healthcheck: &postgres-health
      # Over TCP, since the socket also answers while the first start is still creating the database.
      test: [CMD-SHELL, "pg_isready --host=127.0.0.1 --username=$$POSTGRES_USER"]
      interval: 5s
      start_period: 60s

  valkey:
    <<: *service
    image: valkey/valkey:8-alpine
    # Nothing is saved: a task carries only an id, and the sweeps make up for lost ones.
    command: [valkey-server, --save, ""]
    networks: [back]
    healthcheck:
      test: [CMD, valkey-cli, ping]
      interval: 5s

  evolution:
    <<: *service
    build:
      context: .
      dockerfile: evolution.Dockerfile
    # It prints every message, whatever its log level, and that copy would outlive a lead's erasure.
    logging:
      driver: none
    environment:
      SERVER_URL: http://evolution:8080
      AUTHENTICATION_API_KEY: ${EVOLUTION_API_KEY:?Set EVOLUTION_API_KEY in .env}
      AUTHENTICATION_EXPOSE_IN_FETCH_INSTANCES: "false" # or every webhook carries the number's token
      DATABASE_PROVIDER: postgresql
      DATABASE_CONNECTION_URI: postgresql://evolution:${EVOLUTION_POSTGRES_PASSWORD:?Set EVOLUTION_POSTGRES_PASSWORD in .env}@evolution-postgres:5432/evolution?schema=public
      DATABASE_SAVE_DATA_INSTANCE: "true"
      # Receipts, and settling a send in doubt, rest on Evolution's own record of messages.
      DATABASE_SAVE_DATA_NEW_MESSAGE: "true"
      DATABASE_SAVE_MESSAGE_UPDATE: "true"
      DATABASE_SAVE_DATA_HISTORIC: "false"
      CACHE_REDIS_ENABLED: "false"
      CACHE_LOCAL_ENABLED: "true"
      LOG_LEVEL: ERROR,WARN
      TELEMETRY_ENABLED: "false"
    volumes: ["evolution:/evolution/instances"]
    networks: [front, evolution]
    depends_on:
      evolution-postgres: {condition: service_healthy}

  evolution-postgres:
    <<: *service
    image: pgvector/pgvector:pg18
    environment:
      POSTGRES_USER: evolution
      POSTGRES_PASSWORD: ${EVOLUTION_POSTGRES_PASSWORD:?Set EVOLUTION_POSTGRES_PASSWORD in .env}
    volumes: ["evolution-postgres:/var/lib/postgresql"]
    networks: [evolution]
    healthcheck: *postgres-health

  caddy:
    <<: *service
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN:?Set DOMAIN in .env}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "caddy:/data"]
    networks:
      front:
        # Evolution posts to the public address, the only host that the app allows, without leaving this machine.
        aliases: ["${DOMAIN:?Set DOMAIN in .env}"]

networks:
  front:
  back: {internal: true}
  evolution: {internal: true}

volumes:
  app:
  postgres:
  evolution:
  evolution-postgres:
  caddy:
