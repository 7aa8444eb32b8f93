/** `backup`, `restore` and `delete`. They find the store by the same settings as `serve`. */
import { readConfig } from '../config.js';
import { isGameId } from '../secrets.js';
import { backUp, restore } from '../store/backup.js';
import { atStore, placeOf } from '../store/database.js';
import { eraseGame } from '../store/erase.js';
import { requireCurrent } from '../store/migrations.js';
import { UsageError, type CliCommand } from './command.js';

const place = () => placeOf(readConfig(process.env));

const games = (count: number): string => `${count} ${count === 1 ? 'game' : 'games'}`;

function only(args: readonly string[], what: string): string {
  const [argument] = args;
  if (!argument || args.length > 1) throw new UsageError(`give one ${what}`);
  return argument;
}

export const backupCommand: CliCommand = async (args) => {
  const file = only(args, 'file to write');
  console.log(`Backed up ${games(await backUp(place(), file))} to ${file}`);
  return 0;
};

export const restoreCommand: CliCommand = async (args) => {
  const file = only(args, 'backup file');
  console.log(`Restored ${games(await restore(file, place()))} from ${file}`);
  return 0;
};

export const deleteCommand: CliCommand = async (args) => {
  const given = only(args, "game's id or link");
  const id = /\/g\/([^/?#]+)/.exec(given)?.[1] ?? given;
  if (!isGameId(id)) throw new UsageError(`"${id}" is not a game's id or link`);
  const erased = await atStore(place(), (db, format) => {
    requireCurrent(format);
    return eraseGame(db, id, Date.now());
  });
  if (erased) console.log(`Deleted game ${id} and its chat`);
  else console.error(`rey-oculto: there is no game ${id}`);
  return erased ? 0 : 1;
};
