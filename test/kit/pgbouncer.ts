import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Debian's PgBouncer before a database, for one test, with its default settings. It offers TLS, self-signed. */
export async function startPgBouncer(databaseUrl, mode, poolSize = 20) {
  const { hostname, port, username, password, pathname } = new URL(databaseUrl);
  const folder = mkdtempSync(join(tmpdir(), "selvage-pgbouncer-"));
  const [settings, key, certificate] = ["pgbouncer.ini", "key.pem", "certificate.pem"].map((name) =>
    join(folder, name),
  );
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost".split(" ");
  execFileSync("openssl", [...request, "-keyout", key, "-out", certificate], { stdio: "ignore" });
  const ownPort = await freePort();
  const login = `user=${username} ${password && `password=${password}`}`;
  const lines = [
    "[databases]",
    `selvage = host=${hostname} port=${port || 5432} dbname=${pathname.slice(1)} ${login}`,
    "[pgbouncer]",
    ...["listen_addr = 127.0.0.1", `listen_port = ${ownPort}`, "unix_socket_dir =", "auth_type = any"],
    ...["client_tls_sslmode = allow", `client_tls_key_file = ${key}`, `client_tls_cert_file = ${certificate}`],
    `pool_mode = ${mode}`,
    `default_pool_size = ${poolSize}`,
  ];
  writeFileSync(settings, `${lines.join("\n")}\n`);
  // It refuses to run as root.
  for (const path of [folder, key]) chmodSync(path, 0o755);
  const child = spawn("/usr/sbin/pgbouncer", [...(process.getuid() === 0 ? ["-u", "nobody"] : []), settings]);
  const exited = once(child, "close");
  const pooler = {
    url: `postgres://selvage@localhost:${ownPort}/selvage`,
    certificate,
    log: "",
    async stop() {
      child.kill("SIGKILL");
      await exited;
    },
  };
  child.stderr.on("data", (text) => {
    pooler.log += text;
  });
  onTestFinished(() => pooler.stop().finally(() => rmSync(folder, { recursive: true })));
  await expect.poll(() => pooler.log).toContain("process up");
  return pooler;
}
