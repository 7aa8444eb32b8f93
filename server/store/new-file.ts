/** Writing a file so that it is whole or absent, whatever happens meanwhile. */
import { closeSync, existsSync, fsyncSync, mkdtempSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { codeOf, describe, StartupError } from '../platform/errors.js';

const WRITE_FAULTS: Partial<Record<string, string>> = {
  ENOSPC: 'its disk is full',
  SQLITE_FULL: 'its disk is full',
  EDQUOT: "this user's disk quota is used up",
  EFBIG: 'it would be larger than a file may be there',
  SQLITE_IOERR_WRITE: 'the disk refused the data; check its free space, and any quota or limit on file sizes',
  ENOENT: 'no such file or directory',
  EACCES: "this user can't write there",
  EROFS: 'it is on a read-only file system',
};

/** Puts an error down to the file that was being written, if writing is what failed. */
export function blameFile(file: string, error: unknown): unknown {
  const fault = WRITE_FAULTS[codeOf(error)];
  return fault ? new StartupError(`could not write ${file}: ${fault}`) : error;
}

/** Gives `job` a path in a private folder inside `parent`, and removes the folder afterwards. */
export async function withDraft<T>(parent: string, name: string, job: (draft: string) => Promise<T>): Promise<T> {
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(parent, '.rey-oculto-'));
    return await job(join(folder, 'draft'));
  } catch (error) {
    const blamed = blameFile(name, error);
    throw blamed instanceof StartupError ? blamed : new StartupError(describe(blamed));
  } finally {
    if (folder) rmSync(folder, { recursive: true, force: true });
  }
}

/** The file gets its name only once `fill` has finished it and it is on the disk. */
export async function writeNewFile<T>(file: string, fill: (draft: string) => Promise<T>): Promise<T> {
  const refuseToOverwrite = () => {
    if (existsSync(file)) throw new StartupError(`${file} exists already, and was left as it is; give a new name`);
  };
  refuseToOverwrite();
  return withDraft(dirname(file), file, async (draft) => {
    const result = await fill(draft);
    sync(draft);
    refuseToOverwrite();
    renameSync(draft, file);
    if (process.platform !== 'win32') sync(dirname(file));
    return result;
  });
}

function sync(path: string): void {
  const descriptor = openSync(path, process.platform === 'win32' ? 'r+' : 'r');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
