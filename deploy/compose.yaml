services:
  blackjack:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    ports:
      # For a proxy on this machine. "2121:2121" opens it to the network.
      - "127.0.0.1:2121:2121"
    environment:
      # The container cannot know the address that players use.
      BLACKJACK_PUBLIC_URL: ${BLACKJACK_PUBLIC_URL:-http://localhost:2121}
      BLACKJACK_TRUSTED_PROXIES: ${BLACKJACK_TRUSTED_PROXIES:-}
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    healthcheck:
      test: ["CMD", "/blackjack", "health"]
      interval: 30s
      timeout: 6s

volumes:
  data:
