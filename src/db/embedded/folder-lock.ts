import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdir, readdir, realpath, rm, symlink } from "node:fs/promises";
import { connect, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

type Unlock = () => Promise<void>;

const LOCK_NAME = /^lock-[0-9a-f]{12}$/;
/** `sun_path` holds 104 bytes on macOS and 108 on Linux, and Node cuts a longer path without a word. */
const MAX_SOCKET_PATH_BYTES = 103;

/**
 * Creates `folder` if need be and takes it for this caller alone. Node has no `flock`, so the lock is a listening local
 * socket that serves nothing: the kernel closes it however its process dies, and no process id is involved.
 */
export async function lockFolder(folder: string): Promise<Unlock> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const unlock = await (process.platform === "win32" ? lockByPipe(folder) : lockBySocket(folder));
  if (unlock) return unlock;
  throw new Error(
    `The embedded database in ${folder} is already in use. Stop the other Selvage process, ` +
      "choose another SELVAGE_DATA_DIR, or set DATABASE_URL so that several processes can share a Postgres server.",
  );
}

/** Each contender listens under its own name before it looks for others, so of two that race, both cannot win. */
async function lockBySocket(folder: string): Promise<Unlock | undefined> {
  const own = `lock-${randomBytes(6).toString("hex")}`;
  return withShortPath(folder, own, async (shortPath) => {
    const server = await listen(join(shortPath, own));
    const unlock = async (): Promise<void> => {
      await close(server);
      await rm(join(folder, own), { force: true });
    };
    const others = (await readdir(folder)).filter((name) => LOCK_NAME.test(name) && name !== own);
    const held = await Promise.all(others.map((name) => isHeld(join(shortPath, name))));
    if (held.includes(true)) {
      await unlock();
      return undefined;
    }
    await Promise.all(others.map((name) => rm(join(folder, name), { force: true })));
    return unlock;
  });
}

async function lockByPipe(folder: string): Promise<Unlock | undefined> {
  const name = createHash("sha256")
    .update(await realpath(folder))
    .digest("hex");
  try {
    const server = await listen(`\\\\.\\pipe\\selvage-${name}`);
    return () => close(server);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return undefined;
    throw error;
  }
}

/** Calls `use` with a path to `folder` that leaves room for a socket called `name`. */
async function withShortPath<T>(folder: string, name: string, use: (path: string) => Promise<T>): Promise<T> {
  const fits = (path: string): boolean => Buffer.byteLength(join(path, name)) <= MAX_SOCKET_PATH_BYTES;
  if (fits(folder)) return use(folder);
  const link = join(fits(join(tmpdir(), name)) ? tmpdir() : "/tmp", name);
  await symlink(folder, link);
  try {
    return await use(link);
  } finally {
    await rm(link);
  }
}

async function listen(path: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(path).unref(), "listening");
  return server;
}

async function close(server: Server): Promise<void> {
  await once(server.close(), "close");
}

/** Any doubt counts as held. */
async function isHeld(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return code !== "ECONNREFUSED" && code !== "ENOENT";
  } finally {
    socket.destroy();
  }
}
