# The full image has the compiler that SQLite needs where it has no ready-made binary.
FROM node:20-bookworm AS build
WORKDIR /opt/tourelle
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund && npm rebuild sqlite3
COPY . .
# The final image has no Cairo, so @napi-rs/canvas draws the pictures.
RUN npm run build && npm prune --omit=dev --ignore-scripts --no-audit --no-fund && rm -rf node_modules/canvas

FROM node:20-bookworm-slim
ENV NODE_ENV=production
COPY --from=build /opt/tourelle/package.json /opt/tourelle/
COPY --from=build /opt/tourelle/node_modules /opt/tourelle/node_modules
COPY --from=build /opt/tourelle/assets /opt/tourelle/assets
COPY --from=build /opt/tourelle/dist /opt/tourelle/dist
RUN install -d -o node -g node -m 700 /var/lib/tourelle/data
USER node
WORKDIR /var/lib/tourelle
VOLUME /var/lib/tourelle/data
# With no shell or npm in between, the bot itself receives SIGTERM and finishes the turns under way.
ENTRYPOINT ["node", "/opt/tourelle/dist/src/cli.js"]
