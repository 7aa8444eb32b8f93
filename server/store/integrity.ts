/** Finding out whether an SQLite file holds a whole store. Each check throws with the cause if it doesn't. */
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { sql } from 'kysely';
import type { Db } from './schema.js';

/** Offsets in the header of an SQLite file: https://www.sqlite.org/fileformat.html */
const HEADER = { bytes: 100, pageSize: 16, writeVersion: 18, pageCount: 28, userVersion: 60 };
const MAGIC = 'SQLite format 3\0';
const WAL_MODE = 2;

export class Damage extends Error {}

/** The `user_version` of a store that a server has open: see `in-use.ts`. In a backup that field is the checksum. */
export const IN_USE = -1;

/** Null for a file that is not SQLite's, as SQLite itself says when it opens it. */
export async function readHeader(file: string) {
  const handle = await open(file);
  try {
    const { buffer: header } = await handle.read(Buffer.alloc(HEADER.bytes), 0, HEADER.bytes, 0);
    if (header.toString('latin1', 0, MAGIC.length) !== MAGIC) return null;
    const usesWal = header[HEADER.writeVersion] === WAL_MODE;
    const userVersion = header.readInt32BE(HEADER.userVersion);
    return {
      size: (await handle.stat()).size,
      pageSize: header.readUInt16BE(HEADER.pageSize) === 1 ? 65_536 : header.readUInt16BE(HEADER.pageSize),
      pageCount: header.readUInt32BE(HEADER.pageCount),
      usesWal,
      inUse: usesWal && userVersion === IN_USE,
      // A backup that has since been used as a store is in WAL mode, and its checksum is out of date.
      checksum: usesWal || userVersion === IN_USE ? 0 : userVersion,
    };
  } finally {
    await handle.close();
  }
}

/** Of all but the header, where it is kept as the `user_version`. It is never 0, which stands for none. */
export async function checksumOf(file: string): Promise<number> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(file, { start: HEADER.bytes })) hash.update(chunk as Buffer);
  return hash.digest().readInt32BE() || 1;
}

/** SQLite reads the missing end of a page as zeros, and keeps no checksums. A `-wal` may hold pages that the file lacks. */
export async function checkBytes(file: string, hasWal: boolean): Promise<void> {
  const header = await readHeader(file);
  if (!header) return;
  const { size, pageSize, pageCount, checksum } = header;
  const expected = pageSize * (hasWal ? Math.ceil(size / pageSize) : pageCount);
  if (size < Math.max(expected, HEADER.bytes)) throw new Damage(`it is cut short, at ${size} bytes`);
  if (checksum !== 0 && checksum !== (await checksumOf(file))) {
    throw new Damage('it has changed since it was written, as its checksum shows');
  }
}

export async function checkRows(db: Db): Promise<void> {
  const pages = await sql<{ integrity_check: string }>`pragma integrity_check(1)`.execute(db);
  if (pages.rows[0]?.integrity_check !== 'ok') throw new Damage('some of its pages are damaged');
  // A deleted game keeps only rows with no events.
  const broken = await sql<{ id: string }>`
    select game_id as id from events where body != '[]' group by game_id
      having count(*) != max(seq) or not min(json_valid(body)) or game_id not in (select id from games)
    union all select id from games where not exists (select 1 from events where game_id = games.id)
    limit 1`.execute(db);
  if (broken.rows[0]) throw new Damage(`the game ${JSON.stringify(broken.rows[0].id)} is not whole`);
}
