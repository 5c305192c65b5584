# Untested: this file has not been built. For one container with the embedded database:
#
#   docker build -t selvage .
#   docker run --init -p 127.0.0.1:4000:4000 -v selvage:/data \
#     --cap-drop ALL --cap-add SYS_ADMIN --cap-add SYS_CHROOT --security-opt no-new-privileges selvage
#
# The second line of options lets Chromium's sandbox start; see docs/rendering.md. Leave it out if you render no pages.
FROM node:22-bookworm-slim AS build
WORKDIR /selvage
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends chromium && rm -rf /var/lib/apt/lists/* \
  && install -d -o node /data
WORKDIR /selvage
COPY --from=build /selvage/package.json /selvage/schema.graphql ./
COPY --from=build /selvage/node_modules node_modules
COPY --from=build /selvage/migrations migrations
COPY --from=build /selvage/dist dist
ENV HOST=0.0.0.0 SELVAGE_DATA_DIR=/data
USER node
VOLUME /data
EXPOSE 4000
ENTRYPOINT ["node", "dist/app/cli.js"]
CMD ["serve"]
