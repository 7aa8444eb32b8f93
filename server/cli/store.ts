/** `backup`, `restore` and `delete`. They find the store by the same settings as `serve`. */
import { readConfig } from '../platform/settings/config.js';
import { isGameId } from '../games/keys.js';
import { backUp, backUpSalvaging, restore, type Copied } from '../store/backup.js';
import { atStore, locationOf, type StoreLocation } from '../store/database.js';
import { deleteGame, deleteTournament } from '../store/erase.js';
import { recoverKilled } from '../store/in-use.js';
import { STORE_FORMAT } from '../store/migrations.js';
import { Moderation } from '../store/moderation.js';
import { readArguments, UsageError, type CliCommand } from './command.js';

export async function place(): Promise<StoreLocation> {
  const location = locationOf(readConfig(process.env));
  await recoverKilled(location);
  return location;
}

function report(verb: string, { games, leftOut }: Copied, where: string): number {
  console.log(`${verb} ${games} ${games === 1 ? 'game' : 'games'} ${where}`);
  for (const line of leftOut) console.log(`Left out ${line}`);
  return 0;
}

const SALVAGE = { salvage: { type: 'boolean' } } as const;

export const backupCommand: CliCommand = async (args) => {
  const { values, operand: file } = readArguments(args, SALVAGE, 'file to write');
  const write = values.salvage ? backUpSalvaging : backUp;
  return report('Backed up', await write(await place(), file), `to ${file}`);
};

export const restoreCommand: CliCommand = async (args) => {
  const { values, operand: file } = readArguments(args, SALVAGE, 'backup file');
  return report('Restored', await restore(file, await place(), values.salvage), `from ${file}`);
};

export const deleteCommand: CliCommand = async (args) => {
  const { operand: given } = readArguments(args, {}, "game's id or link, or a tournament's");
  const id = /\/[gt]\/([^/?#]+)/.exec(given)?.[1] ?? given;
  if (!isGameId(id)) throw new UsageError(`"${id}" is not a game's id or link, nor a tournament's`);
  const location = await place();
  if (await deleteGame(location, id, Date.now())) console.log(`Deleted game ${id} and its chat`);
  else if (await deleteTournament(location, id, Date.now())) console.log(`Deleted tournament ${id} and all its games`);
  else {
    console.error(`rey-oculto: there is no game ${id}, and no such tournament`);
    return 1;
  }
  await atStore(location, async (db, format) => {
    if (format === STORE_FORMAT) await new Moderation(db).logDeletion(id, { moderator: null, at: Date.now() });
  });
  return 0;
};
