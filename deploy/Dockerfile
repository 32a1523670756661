# From the repository's root: docker build --file deploy/Dockerfile .
FROM python:3.13-bookworm AS build
WORKDIR /source
COPY . .
ENV PIP_CONSTRAINT=/source/constraints.txt PIP_BUILD_CONSTRAINT=/source/constraints.txt
RUN python3 -m venv /opt/tilenook && /opt/tilenook/bin/pip install --no-cache-dir '.[postgres]'

FROM python:3.13-slim-bookworm
COPY --from=build /opt/tilenook /opt/tilenook
RUN useradd --uid 10001 --home-dir /var/lib/tilenook tilenook \
    && install -d -m 700 -o tilenook -g tilenook /var/lib/tilenook
ENV PATH=/opt/tilenook/bin:$PATH TILENOOK_DATABASE=sqlite:////var/lib/tilenook/rooms.db
USER 10001
WORKDIR /var/lib/tilenook
VOLUME /var/lib/tilenook
EXPOSE 8000
HEALTHCHECK CMD ["python3", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["tilenook", "serve", "--no-browser", "--host", "0.0.0.0"]
