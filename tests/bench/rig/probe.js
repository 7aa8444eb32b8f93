/** Loaded into every measured server, so that all report their use of CPU and memory in the same way. */
process.on('message', (question) => {
  if (question === 'memory') {
    const rssBefore = process.memoryUsage.rss();
    globalThis.gc();
    // Freed pages go back to the system from another thread.
    setTimeout(() => process.send({ ...process.memoryUsage(), rssBefore }), 500);
  } else {
    const { user, system } = process.cpuUsage();
    process.send(user + system);
  }
});
// A server never outlives the benchmark.
process.on('disconnect', () => process.exit());
process.channel.unref();
