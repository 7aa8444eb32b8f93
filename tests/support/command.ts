import { Readable, Writable } from 'node:stream';
import { vi } from 'vitest';
import { run } from '../../server/cli/run.js';

/** Like `runCli`, but in this process, which saves loading the program each time. It can't `serve`. */
export async function command(args, { input = '', env = {} } = {}) {
  const printed = { stdout: '', stderr: '' };
  const capture = (name, method) => {
    const write = (chunk, _, done) => ((printed[name] += chunk), done());
    return [
      vi.spyOn(process, name, 'get').mockReturnValue(new Writable({ write })),
      vi.spyOn(console, method).mockImplementation((line) => void (printed[name] += `${line}\n`)),
    ];
  };
  const stdin = vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(input)]));
  const spies = [stdin, ...capture('stdout', 'log'), ...capture('stderr', 'error')];
  const before = { env: process.env, exitCode: process.exitCode };
  process.env = { ...env };
  try {
    return { status: await run(args), ...printed };
  } finally {
    Object.assign(process, before);
    for (const spy of spies) spy.mockRestore();
  }
}
