/** Turns Ctrl-C and its relatives into a signal, so that a command can tidy up before it exits. */
export function watchForInterruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => controller.abort());
  process.once('disconnect', () => controller.abort());
  // A closed terminal must not cut the tidying short.
  for (const stream of [process.stdout, process.stderr])
    stream.on('error', () => controller.abort());
  return controller.signal;
}

export function whenAborted(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal.aborted) resolve();
    signal.addEventListener('abort', () => resolve());
  });
}
