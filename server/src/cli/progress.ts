/** Shows a bar on standard error while a job runs, if that is a terminal. The job reports from 0 to 1. */
export async function withProgressBar<Result>(
  title: string,
  job: (onProgress: (done: number) => void) => Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY) return job(() => {});
  const { SingleBar } = await import('cli-progress');
  const bar = new SingleBar({ format: `${title} {bar} {percentage}%`, clearOnComplete: true, linewrap: true });
  bar.start(1, 0);
  try {
    return await job((done) => bar.update(done));
  } finally {
    bar.stop();
  }
}
