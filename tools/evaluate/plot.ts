export interface Curve {
  readonly name: string;
  /** False alarms per 10,000 characters, and the percentage of mistakes caught. */
  readonly points: readonly { readonly x: number; readonly y: number }[];
}

const COLOURS = ["#b23a2a", "#27618f", "#5d6b2f", "#6b6560"];

const left = (alarms: number) => (60 + alarms * 92).toFixed(1);
const top = (caught: number) => (320 - caught * 3).toFixed(1);

const text = (x: string | number, y: string | number, content: string | number, attributes = "") =>
  `<text x="${x}" y="${y}" dominant-baseline="middle" ${attributes}>${content}</text>`;

/** An SVG of mistakes caught against false alarms. */
export function plot(curves: readonly Curve[]): string {
  const rules = [0, 20, 40, 60, 80, 100].flatMap((y) => [
    `<path d="M${left(0)} ${top(y)}H${left(5)}" stroke="#ddd"/>`,
    text(52, top(y), y, 'text-anchor="end"'),
  ]);
  const ticks = [0, 1, 2, 3, 4, 5].map((x) => text(left(x), 334, x, 'text-anchor="middle"'));
  const lines = curves.flatMap(({ name, points }, i) => [
    `<polyline points="${points.map(({ x, y }) => `${left(x)},${top(y)}`).join(" ")}" fill="none" stroke="${COLOURS[i]}" stroke-width="2"/>`,
    text(532, 40 + 22 * i, name, `fill="${COLOURS[i]}"`),
  ]);
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 660 370" font-family="sans-serif" font-size="13">',
    "<title>Misused terms caught against false alarms</title>",
    '<rect width="660" height="370" fill="#fff"/>',
    ...rules,
    ...ticks,
    ...lines,
    text(left(2.5), 356, "False alarms per 10,000 characters", 'text-anchor="middle"'),
    text(-170, 16, "Misused terms caught, %", 'text-anchor="middle" transform="rotate(-90)"'),
    "</svg>\n",
  ].join("\n");
}
