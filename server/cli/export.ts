/** `export`: the stored games as one PGN, each as a spectator knows it. */
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { writePgn } from '../../shared/record/pgn.js';
import { readConfig } from '../platform/settings/config.js';
import { GameFailure, SALVAGE_HINT, StartupError } from '../platform/errors.js';
import { atStore, locationOf } from '../store/database.js';
import { LACKS_WAL, lacksWal, recoverKilled } from '../store/in-use.js';
import { blameFile, writeNewFile } from '../store/new-file.js';
import type { Db } from '../store/schema.js';
import { readArguments, UsageError, type CliCommand } from './command.js';
import { loadSealed } from '../games/games.js';

const moment = z.union([z.iso.date(), z.iso.datetime({ offset: true })]);

/** Only the year first, as in ISO 8601 or in a record's `Date` tag: 01/02/2026 has two readings. */
function parseSince(text: string): number {
  const iso = text.trim().replace(/^(\d{4})[./](\d\d)[./](\d\d)$/, '$1-$2-$3');
  if (moment.safeParse(iso).success) return Date.parse(iso);
  throw new UsageError(
    `--since takes a day such as 2026-01-31, or a moment such as 2026-01-31T18:00:00Z, not ${JSON.stringify(text)}`,
  );
}

export const exportCommand: CliCommand = async (args) => {
  const { values, operand: file } = readArguments(args, { since: { type: 'string' } }, 'file to write', '-');
  const since = values.since === undefined ? 0 : parseSince(values.since);
  const config = readConfig(process.env);
  let [written, damaged] = [0, 0];

  async function* records(db: Db): AsyncGenerator<string> {
    const games = db
      .selectFrom('games')
      .select('id')
      .where('created_at', '>=', since)
      .orderBy('created_at')
      .orderBy('id');
    for (const { id } of await games.execute()) {
      try {
        const game = await loadSealed(db, id);
        if (!game) continue;
        yield writePgn(game.viewFor('spectator', 0), config.publicUrl ? `${config.publicUrl}g/${id}` : '?');
        written++;
      } catch (error) {
        if (!(error instanceof GameFailure)) throw error;
        console.error(`rey-oculto: left out game ${id}: ${error.message}`);
        damaged++;
      }
    }
  }

  const location = locationOf(config);
  if (await lacksWal(location)) throw new StartupError(`${location.label}: ${LACKS_WAL}; ${SALVAGE_HINT}`);
  await recoverKilled(location);
  if (file === '-') {
    await atStore(location, (db) => pipeline(records(db), process.stdout, { end: false }));
  } else {
    await writeNewFile(file, (draft) =>
      atStore(location, (db) =>
        pipeline(records(db), createWriteStream(draft)).catch((error: unknown) => {
          throw blameFile(file, error);
        }),
      ),
    );
    console.log(`Exported ${written} ${written === 1 ? 'game' : 'games'} to ${file}`);
  }
  return damaged > 0 ? 1 : 0;
};
