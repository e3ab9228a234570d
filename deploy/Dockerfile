# From the project's root: docker build -f deploy/Dockerfile -t iudex .
FROM python:3.11-slim-bookworm AS build
WORKDIR /source
RUN python -m venv /opt/iudex
# The locked dependencies come first, so that a change to the code reuses their layer.
COPY requirements/service.txt requirements/
RUN /opt/iudex/bin/pip install --no-cache-dir -r requirements/service.txt
COPY pyproject.toml README.md ./
COPY service service
RUN /opt/iudex/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim-bookworm
COPY --from=build /opt/iudex /opt/iudex
ENV PATH=/opt/iudex/bin:$PATH
# Matches in SQLite go here. To keep them, run it with: -v iudex:/data
RUN install -d -o 10001 -g 10001 -m 700 /data
ENV XDG_DATA_HOME=/data
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); assert c.getresponse().status == 200"]
ENTRYPOINT ["iudex", "serve", "--host", "0.0.0.0"]
