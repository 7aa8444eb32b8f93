import { test } from 'vitest';
import { spawnServer } from '../support/process.js';
import { runRandomOperations } from './random-operations.js';
import { textOfFolder } from './support.js';

test('through kills and lost answers, every game keeps its owner and no forgotten name stays in the files', async () => {
  const server = await spawnServer();
  await runRandomOperations([server], { seed: 21, rounds: 12, storedText: () => textOfFolder(server.env.DATA_DIR) });
});
