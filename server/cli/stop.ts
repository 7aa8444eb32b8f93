const WATCH_MS = 250;

/** What `npx rey-oculto` and `npm start` run. A script with an `&` may mean to leave the server running. */
const OWN_SCRIPT = /^(['"]?rey-oculto\b|node dist\/server\/main\.js)[^&]*$/;

/** Resolves when the process is asked to stop. Repeats are swallowed: under npm, one Ctrl-C arrives twice. */
export function stopRequest(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    process.on('SIGINT', resolve).on('SIGTERM', resolve);

    // npm and npx pass a signal only to the shell in between, which may die of it and leave this process behind.
    if (!OWN_SCRIPT.test(process.env.npm_lifecycle_script ?? '')) return;
    const shell = process.ppid;
    setInterval(() => process.ppid !== shell && resolve('SIGTERM'), WATCH_MS).unref();
  });
}
