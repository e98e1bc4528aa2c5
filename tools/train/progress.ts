/** Returns a function to call after each of `total` steps. It prints a line at every tenth of the way. */
export function progress(task: string, total: number): () => void {
  const start = performance.now();
  let done = 0;
  return () => {
    done += 1;
    if (Math.floor((10 * done) / total) === Math.floor((10 * (done - 1)) / total)) return;
    const seconds = Math.round((performance.now() - start) / 1000);
    console.error(`${task}: ${Math.round((100 * done) / total)}% after ${seconds} s`);
  };
}
