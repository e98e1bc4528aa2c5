/** Where a command's output goes. */
export interface Terminal {
  write(output: string): void;
  /** Says a line to the person, apart from the output. */
  tell(line: string): void;
  /** Says what could not be done. The command goes on, and ends with status 2. */
  fail(line: string): void;
}

export function processTerminal(): Terminal {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // The reader has seen enough, as `head` does.
    if (error.code === "EPIPE") process.exit();
    throw error;
  });
  return {
    write: (output) => process.stdout.write(output),
    tell: (line) => process.stderr.write(`${line}\n`),
    fail(line) {
      this.tell(line);
      // Exiting here would cut off what a pipe has not taken yet.
      process.exitCode = 2;
    },
  };
}
