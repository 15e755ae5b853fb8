FROM node:24-slim
WORKDIR /app

# Packages first, so that a change to the code does not install them again.
COPY package*.json ./
RUN npm install --omit=dev --ignore-scripts
COPY server.mjs settings.mjs http.mjs ./

# A container has a loopback of its own, which nothing outside it can reach.
ENV HOST=0.0.0.0 PORT=3000 NODE_ENV=production
EXPOSE 3000

# The image's user "node". As a number, so that Kubernetes can tell that it is not root.
USER 1000

# The image has no curl, and needs none.
HEALTHCHECK --interval=10s --timeout=3s CMD ["node", "-e", \
  "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(r => process.exit(+!r.ok))"]

# A list, with no shell or npm in between, so that SIGTERM reaches the server itself.
CMD ["node", "http.mjs"]
