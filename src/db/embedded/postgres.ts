import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";

const START_PARAMETERS = [
  // -F turns fsync off.
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== "-F"),
  // The default, fdatasync, does nothing under Emscripten.
  "--wal_sync_method=fsync",
  // Only crashes are logged. Lesser errors quote users' text, which could pass for one.
  "--log_min_messages=fatal",
];

/** A line of Postgres's log after which its process would have ended. */
const CRASH = /\b(?:PANIC|FATAL): {2}(.*)/;

/** Emscripten's NODEFS, which PGlite's types leave out. */
interface HostFiles {
  stream_ops: { fsync?: (stream: { nfd: number; node: { isFolder: boolean } }) => void };
  /** Turns Node's errors into errno values. */
  tryFSOperation(operation: () => void): void;
}

/** Windows cannot sync a folder, and has no need to. */
const SYNCS_FOLDERS = process.platform !== "win32";

/** Emscripten reports success for fsync unless the file system implements it, and NODEFS does not. */
class DurableFiles extends NodeFS {
  override async initialSyncFs(): Promise<void> {
    const files = (this.pg as PGlite).Module.NODEFS as unknown as HostFiles;
    files.stream_ops.fsync = ({ nfd, node }) => {
      if (SYNCS_FOLDERS || !node.isFolder) files.tryFSOperation(() => fsyncSync(nfd));
    };
  }
}

/** Starts Postgres on its files under `folder`, which the caller has locked. */
export async function startPostgres(folder: string, onCrash: (reason: string) => void): Promise<PGlite> {
  const data = join(folder, "postgres");
  // Present from before the first file is written until the last is on disk, so nobody has stored anything yet.
  const unfinished = join(folder, "postgres.unfinished");
  const isNew = !existsSync(data) || existsSync(unfinished);
  if (isNew) {
    writeFileSync(unfinished, "");
    sync(folder);
    rmSync(data, { recursive: true, force: true });
    mkdirSync(data, { mode: 0o700 });
  } else if (!existsSync(join(data, "PG_VERSION"))) {
    throw new Error(`${data} exists but is not a Postgres database.`);
  }
  const postgres = await PGlite.create({
    fs: new DurableFiles(data),
    startParams: START_PARAMETERS,
    onStderr: (line) => {
      const reason = CRASH.exec(line)?.[1];
      if (reason) onCrash(reason);
      return false;
    },
  });
  if (isNew) {
    for (const name of ["", ...readdirSync(data, { recursive: true, encoding: "utf8" })]) sync(join(data, name));
    rmSync(unfinished);
    sync(folder);
  }
  reportTraps(postgres, onCrash);
  return postgres;
}

/** PGlite swallows a trap or a stack overflow, which leaves Postgres halfway through a statement. */
function reportTraps({ Module: module }: PGlite, onCrash: (reason: string) => void): void {
  const step = module._PostgresMainLoopOnce;
  module._PostgresMainLoopOnce = (): void => {
    try {
      step();
    } catch (error) {
      // An SQL error also arrives here, as an exit status that is no Error.
      if (error instanceof Error) onCrash(error.message);
      throw error;
    }
  };
}

function sync(path: string): void {
  const isFolder = statSync(path).isDirectory();
  if (isFolder && !SYNCS_FOLDERS) return;
  const descriptor = openSync(path, isFolder ? "r" : "r+");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
