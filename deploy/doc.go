// Package deploy holds the files for hosting the server. Its tests install and run them, and need the
// build tag deploy, since they use nginx, Caddy and nfpm: make test-deploy.
package deploy
