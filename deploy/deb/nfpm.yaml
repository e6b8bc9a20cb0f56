name: blackjack-server
arch: ${ARCH}
version: ${VERSION}
section: games
maintainer: The blackjack maintainers
description: Play-money multiplayer blackjack, with its browser client inside
depends: [adduser]
contents:
  - { src: "${BINARY}", dst: /usr/bin/blackjack, expand: true }
  - { src: deploy/blackjack.service, dst: /lib/systemd/system/blackjack.service }
  - { src: deploy/blackjack.toml, dst: /etc/blackjack/blackjack.toml, type: config|noreplace }
  - { src: "${NOTICES}", dst: /usr/share/doc/blackjack-server/THIRD-PARTY-NOTICES.txt, expand: true }
  - { src: deploy/Caddyfile, dst: /usr/share/doc/blackjack-server/examples/Caddyfile }
  - { src: deploy/nginx.conf, dst: /usr/share/doc/blackjack-server/examples/nginx.conf }
scripts:
  preinstall: deploy/deb/preinst
  postinstall: deploy/deb/postinst
  preremove: deploy/deb/prerm
  postremove: deploy/deb/postrm
