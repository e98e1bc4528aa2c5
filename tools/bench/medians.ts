const median = (values: readonly number[]) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;

/**
 * Measures each subject in turn, round after round, so that a machine whose speed drifts treats all alike.
 * Gives the median of each figure of each subject.
 */
export async function medians<Subject, Figure extends string>(
  subjects: readonly Subject[],
  rounds: number,
  measure: (subject: Subject) => Promise<Record<Figure, number>> | Record<Figure, number>,
): Promise<(subject: Subject, figure: Figure) => number> {
  const runs: { subject: Subject; figures: Record<Figure, number> }[] = [];
  for (let round = 0; round < rounds; round++) {
    for (const subject of subjects) runs.push({ subject, figures: await measure(subject) });
  }
  return (subject, figure) =>
    median(runs.filter((run) => run.subject === subject).map(({ figures }) => figures[figure]));
}

export async function millisecondsOf(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}
