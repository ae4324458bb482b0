# From the root of a clone: docker build -f deploy/Dockerfile -t parlour .
FROM node:22-slim AS build
WORKDIR /source
COPY . .
RUN npm run site
# The command needs only its own libraries, and none of the workspace's.
WORKDIR /app
RUN cp -r /source/apps/web/bin /source/apps/web/dist /source/apps/web/server /source/apps/web/package.json . \
  && npm pkg delete devDependencies scripts \
  && npm install --ignore-scripts --no-audit --no-fund

FROM node:22-slim
COPY --from=build /app /app
RUN ln -s /app/bin/parlour.js /usr/local/bin/parlour && install -d -o node -g node /data
# Things are kept in /data/parlour, unless PARLOUR_REDIS is set.
ENV NODE_ENV=production XDG_DATA_HOME=/data PARLOUR_HOST=0.0.0.0 PARLOUR_NO_OPEN=true PORT=4173
USER node
VOLUME /data
EXPOSE 4173
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PARLOUR_PORT || process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["parlour"]
