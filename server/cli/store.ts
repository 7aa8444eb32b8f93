/** `backup`, `restore` and `delete`. They find the store by the same settings as `serve`. */
import { readConfig } from '../platform/settings/config.js';
import { isGameId } from '../games/keys.js';
import { backUp, backUpSalvaging, restore, type Copied } from '../store/backup.js';
import { locationOf, type StoreLocation } from '../store/database.js';
import { deleteGame, deleteTournament } from '../store/erase.js';
import { recoverKilled } from '../store/in-use.js';
import { UsageError, type CliCommand } from './command.js';

async function place(): Promise<StoreLocation> {
  const location = locationOf(readConfig(process.env));
  await recoverKilled(location);
  return location;
}

function only(args: readonly string[], what: string): string {
  const [argument] = args;
  const option = args.find((arg) => arg.startsWith('--'));
  if (option) throw new UsageError(`unknown option ${option}`);
  if (!argument || args.length > 1) throw new UsageError(`give one ${what}`);
  return argument;
}

function report(verb: string, { games, leftOut }: Copied, where: string): number {
  console.log(`${verb} ${games} ${games === 1 ? 'game' : 'games'} ${where}`);
  for (const line of leftOut) console.log(`Left out ${line}`);
  return 0;
}

const withoutSalvage = (args: readonly string[]) => args.filter((arg) => arg !== '--salvage');

export const backupCommand: CliCommand = async (args) => {
  const file = only(withoutSalvage(args), 'file to write');
  const write = args.includes('--salvage') ? backUpSalvaging : backUp;
  return report('Backed up', await write(await place(), file), `to ${file}`);
};

export const restoreCommand: CliCommand = async (args) => {
  const file = only(withoutSalvage(args), 'backup file');
  return report('Restored', await restore(file, await place(), args.includes('--salvage')), `from ${file}`);
};

export const deleteCommand: CliCommand = async (args) => {
  const given = only(args, "game's id or link, or a tournament's");
  const id = /\/[gt]\/([^/?#]+)/.exec(given)?.[1] ?? given;
  if (!isGameId(id)) throw new UsageError(`"${id}" is not a game's id or link, nor a tournament's`);
  const location = await place();
  if (await deleteGame(location, id, Date.now())) console.log(`Deleted game ${id} and its chat`);
  else if (await deleteTournament(location, id, Date.now())) console.log(`Deleted tournament ${id} and all its games`);
  else {
    console.error(`rey-oculto: there is no game ${id}, and no such tournament`);
    return 1;
  }
  return 0;
};
