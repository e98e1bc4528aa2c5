/** Where a command's lines go. */
export interface Terminal {
  print(line: string): void;
  /** Reports something that could not be done. The command goes on, and ends with status 2. */
  fail(line: string): void;
}

export const FAILURE_STATUS = 2;

export function processTerminal(): Terminal {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // The reader has seen enough, as `head` does.
    if (error.code === "EPIPE") process.exit();
    throw error;
  });
  return {
    print: (line) => process.stdout.write(`${line}\n`),
    fail(line) {
      process.stderr.write(`${line}\n`);
      // Exiting here would cut off what a pipe has not taken yet.
      process.exitCode = FAILURE_STATUS;
    },
  };
}
