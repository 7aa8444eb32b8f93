const INCREMENTS: Partial<Record<NodeJS.Platform, number>> = { linux: 10, win32: -2 };

/**
 * For threads that no move should wait for: a nice value on Linux, and THREAD_PRIORITY_LOWEST on Windows. On macOS and the
 * BSDs a nice value belongs to the whole process, so each new thread would slow the server down further.
 */
export const LOW_PRIORITY = INCREMENTS[process.platform] ?? 0;
