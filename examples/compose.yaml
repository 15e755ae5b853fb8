services:
  example-server:
    build: .
    image: example-server:1.0.0
    ports:
      # Without the address in front, the port is published to your whole network.
      - '127.0.0.1:3000:3000'
    environment:
      # The names that clients use, not the container's own.
      ALLOWED_HOSTS: localhost,127.0.0.1
      GRACE_SECONDS: '15'
    # From SIGTERM to SIGKILL. It must be longer than GRACE_SECONDS.
    stop_grace_period: 20s
    restart: unless-stopped
    # The server writes no files and needs no privileges.
    read_only: true
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
