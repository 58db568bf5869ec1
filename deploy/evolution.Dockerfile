# Evolution 2.3.7 pins a Baileys that takes forged messages (CVE-2026-48063), drops some ad leads' first messages, and
# on newly linked numbers makes sends that never arrive.
FROM evoapicloud/evolution-api:v2.3.7
WORKDIR /evolution
RUN npm install --save-exact --ignore-scripts --no-audit --no-fund baileys@7.0.0-rc13
