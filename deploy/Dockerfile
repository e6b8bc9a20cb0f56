# Build from the top of the checkout: docker build -f deploy/Dockerfile -t blackjack .
FROM golang:1.26 AS build
WORKDIR /src
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w" -o /image/blackjack ./cmd/blackjack && mkdir -m 700 /image/data
RUN go run ./deploy/internal/notices -out /image/THIRD-PARTY-NOTICES.txt

FROM scratch
COPY --from=build /image/blackjack /image/THIRD-PARTY-NOTICES.txt /
COPY --from=build --chown=65532:65532 /image/data /data
USER 65532:65532
ENV BLACKJACK_ADDR=:2121 BLACKJACK_DATA=/data TMPDIR=/data
VOLUME /data
EXPOSE 2121
HEALTHCHECK --interval=30s --timeout=6s CMD ["/blackjack", "health"]
ENTRYPOINT ["/blackjack"]
