const WATCH_MS = 250;

/** Resolves when the process is asked to stop. Repeats are swallowed: under npm, one Ctrl-C arrives twice. */
export function stopRequest(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    process.on('SIGINT', resolve).on('SIGTERM', resolve);

    // npx passes a signal only to the shell that it put in between, which dies of it and leaves this process behind.
    const { npm_command: command, npm_lifecycle_script: script = '' } = process.env;
    if (command !== 'exec' || !/^['"]?rey-oculto\b/.test(script)) return;
    const shell = process.ppid;
    setInterval(() => process.ppid !== shell && resolve('SIGTERM'), WATCH_MS).unref();
  });
}
