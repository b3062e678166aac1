# podman build -t mancala . && podman run -p 8080:8080 -v mancala:/data mancala
FROM debian:trixie AS build
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates curl default-jdk-headless nodejs npm unzip
WORKDIR /source
COPY . .
RUN ./mvnw --batch-mode -DskipTests -pl cli -am package && unzip -q cli/target/mancala-*.zip -d /unpacked

FROM debian:trixie-slim
RUN apt-get update && apt-get install -y --no-install-recommends default-jre-headless && rm -rf /var/lib/apt/lists/* \
    && useradd --system mancala && install -d -o mancala /data
COPY --from=build /unpacked/mancala-* /opt/mancala/
USER mancala
ENV MANCALA_HOME=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["/opt/mancala/bin/mancala"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8080"]
