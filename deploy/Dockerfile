# Built from the checkout's root: docker build -f deploy/Dockerfile .
FROM python:3.13-slim-trixie

# `backup` needs a pg_dump as new as the server, and Debian's own is older.
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates postgresql-common \
    && /usr/share/postgresql-common/pgdg/apt.postgresql.org.sh -y \
    && apt-get install -y --no-install-recommends postgresql-client-18 \
    && rm -rf /var/lib/apt/lists/*

WORKDIR /source
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt
COPY . .
RUN pip install --no-cache-dir --no-deps .

RUN useradd --uid 10001 --home-dir /data salesagent && install -d -m 700 -o salesagent -g salesagent /data
USER 10001
WORKDIR /data
ENV SALESAGENT_HOME=/data PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 8000

# The first start downloads the embeddings model.
HEALTHCHECK --start-period=5m --timeout=10s \
    CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/healthz', timeout=5)"]
CMD ["salesagent", "up", "--host", "0.0.0.0", "--no-demo"]
