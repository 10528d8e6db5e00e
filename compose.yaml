# Put DOMAIN and POSTGRES_PASSWORD in a file named .env, then: docker compose up --detach
services:
  trumps:
    build: .
    restart: unless-stopped
    init: true
    environment:
      TRUMPS_DATABASE: postgresql://trumps@postgres/trumps
      PGPASSWORD: ${POSTGRES_PASSWORD:?}
      TRUMPS_PUBLIC_URL: https://${DOMAIN:?}
      # No port is published, so only Caddy can send these headers.
      FORWARDED_ALLOW_IPS: "*"
    volumes:
      - home:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: trumps
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username trumps
      interval: 5s
      retries: 12

  caddy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN:?} --to trumps:8737
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - certificates:/data

volumes:
  home:
  database:
  certificates:
