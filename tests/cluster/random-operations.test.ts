import { join } from 'node:path';
import { test } from 'vitest';
import { runRandomOperations } from '../players/random-operations.js';
import { textOfFolder } from '../players/support.js';
import { runCli } from '../support/process.js';
import { tempDir } from '../support/server.js';
import { startCluster } from './support/cluster.js';

test('on two nodes, through kills and lost answers, every game keeps its owner and no forgotten name is left', async () => {
  const { nodes } = await startCluster();
  function storedText() {
    const folder = tempDir();
    runCli(['backup', join(folder, 'copy')], nodes[0]);
    return textOfFolder(folder);
  }
  await runRandomOperations(nodes, { seed: 21, rounds: 18, storedText });
}, 300_000);
