// Charts as SVG text, so that the panel, the HTML file and an exported figure are one drawing.
import { escapeUTF8 } from 'entities/escape';

/** A class of the drawn elements, by which a page may recolour them. */
export type Tone = 'original' | 'translated' | 'plain';

export interface Dot {
  readonly label: string;
  readonly value: number;
  readonly tone?: Tone;
  /** A line drawn through the row; by default from zero to the value. */
  readonly span?: readonly [number, number];
  /** Small rings on the same row. */
  readonly others?: readonly number[];
}

export interface Series {
  readonly label: string;
  readonly points: readonly (readonly [x: number, y: number])[];
  /** A series with a tone is the outline of an area. */
  readonly tone?: Tone;
  readonly dashed?: boolean;
}

interface Axes {
  readonly title: string;
  readonly x: string;
}

const WIDTH = 720;
const TOP = 44;
const BOTTOM = 42;
const ROW = 18;
const LONGEST_LABEL = 38;
const TONES: Record<Tone, string> = { original: '#2f86c4', translated: '#d9730d', plain: '#8a63d2' };
const PALETTE = ['#2f86c4', '#d9730d', '#2f9e6e', '#c2569c', '#8a63d2', '#8a8a2a'];

type Attributes = Record<string, string | number | undefined>;

function tag(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${typeof value === 'number' ? +value.toFixed(1) : escapeUTF8(`${value}`)}"`);
  return `<${name}${written.join('')}>${content}</${name}>`;
}

const label = (x: number, y: number, text: string, attributes: Attributes = {}): string =>
  tag('text', { x, y, fill: 'currentColor', ...attributes }, escapeUTF8(text.replace(/[\p{Cc}\uFFFE\uFFFF]/gu, ' ')));

const gridLine = (x1: number, y1: number, x2: number, y2: number, isZero = false): string =>
  tag('line', { x1, y1, x2, y2, stroke: 'currentColor', 'stroke-opacity': isZero ? '0.6' : '0.15' });

/** Maps the values, widened to round ticks, onto the pixels from `start` to `end`. */
function scale(values: readonly number[], start: number, end: number) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = (most - least || 1) / 7;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  const count = Math.max(Math.ceil(most / step) - first, 1);
  const ticks = Array.from({ length: count + 1 }, (_, i) => Number(((first + i) * step).toPrecision(6)));
  return { ticks, at: (value: number) => start + ((value / step - first) / count) * (end - start) };
}

function frame({ title, x }: Axes, height: number, across: ReturnType<typeof scale>, marks: string[]): string {
  const { ticks, at } = across;
  const floor = height - BOTTOM;
  const middle = { 'text-anchor': 'middle' };
  const content = [
    tag('title', {}, escapeUTF8(title)),
    label(0, 14, title, { 'font-weight': 'bold' }),
    ...ticks.map((tick) => gridLine(at(tick), TOP - 6, at(tick), floor, tick === 0)),
    ...ticks.map((tick) => label(at(tick), floor + 15, tick.toLocaleString('en'), middle)),
    label((at(ticks[0]) + at(ticks[ticks.length - 1])) / 2, height - 6, x, middle),
    ...marks,
  ];
  const root = { xmlns: 'http://www.w3.org/2000/svg', viewBox: `0 0 ${WIDTH} ${height}`, width: WIDTH, height };
  return tag('svg', { ...root, role: 'img', 'font-family': 'sans-serif', 'font-size': 12 }, content.join('\n'));
}

/** A row for each dot. */
export function dotChart(axes: Axes, dots: readonly Dot[]): string[] {
  if (dots.length === 0) return [];
  const spanOf = ({ span, value }: Dot) => span ?? [0, value];
  const shown = dots.map((dot) => {
    const letters = [...dot.label];
    return letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join('')}…` : dot.label;
  });
  const left = 16 + 7 * Math.max(...shown.map(({ length }) => length));
  const values = dots.flatMap((dot) => [dot.value, ...spanOf(dot), ...(dot.others ?? [])]);
  const across = scale(values, left, WIDTH - 24);
  const marks = dots.map((dot, i) => {
    const { value, tone = 'plain', others = [] } = dot;
    const y = TOP + ROW * i + ROW / 4;
    const [x1, x2] = spanOf(dot).map(across.at);
    const shapes = [
      tag('title', {}, value.toFixed(2)),
      tag('line', { x1, x2, y1: y, y2: y, 'stroke-width': 2, 'stroke-opacity': '0.5' }),
      ...others.map((other) => tag('circle', { cx: across.at(other), cy: y, r: 3, fill: 'none' })),
      tag('circle', { cx: across.at(value), cy: y, r: 4 }),
    ];
    const name = label(left - 10, y + 4, shown[i], { 'text-anchor': 'end' });
    return name + tag('g', { class: tone, fill: TONES[tone], stroke: TONES[tone] }, shapes.join(''));
  });
  return [frame(axes, TOP + ROW * dots.length + BOTTOM, across, marks)];
}

const LINE_HEIGHT = 320;
const LEGEND = 170;

export function lineChart(axes: Axes & { readonly y: string }, series: readonly Series[]): string[] {
  const points = series.flatMap((line) => line.points);
  if (points.length === 0) return [];
  const [left, right] = [44, WIDTH - LEGEND];
  const xs = points.map(([x]) => x);
  const across = scale(xs, left, right);
  if (xs.every(Number.isInteger)) across.ticks = across.ticks.filter(Number.isInteger);
  const up = scale(
    points.map(([, y]) => y),
    LINE_HEIGHT - BOTTOM,
    TOP,
  );
  const grid = up.ticks.map(
    (tick) =>
      gridLine(left, up.at(tick), right, up.at(tick)) +
      label(left - 6, up.at(tick) + 4, `${tick}`, { 'text-anchor': 'end' }),
  );
  // A dashed line takes the colour of the solid one before it.
  let hue = -1;
  const lines = series.map(({ label: name, points, tone, dashed }, i) => {
    if (!dashed || hue < 0) hue++;
    const colour = tone ? TONES[tone] : PALETTE[hue % PALETTE.length];
    const pixels = points.map(([x, y]) => [across.at(x), up.at(y)]);
    const y = TOP + ROW * i;
    const path = `M${pixels.map((point) => point.map((at) => at.toFixed(1))).join('L')}M${right + 16},${y}h22`;
    const shapes = [
      tag('path', {
        d: path,
        fill: tone ? undefined : 'none',
        'fill-opacity': '0.2',
        'stroke-width': 2,
        'stroke-dasharray': dashed ? '4 3' : undefined,
      }),
      ...(tone ? [] : pixels).map(([cx, cy]) => tag('circle', { cx, cy, r: 2.5 })),
    ];
    return tag('g', { class: tone, fill: colour, stroke: colour }, shapes.join('')) + label(right + 44, y + 4, name);
  });
  return [frame(axes, LINE_HEIGHT, across, [label(0, TOP - 12, axes.y), ...grid, ...lines])];
}

const MOST_BINS = 40;

/** A histogram for each class. Zero is an edge, so that no bin holds both judgements. */
export function scoreChart(title: string, original: readonly number[], translated: readonly number[]): string[] {
  const all = Float64Array.from(original.concat(translated)).sort();
  const width = (all[all.length - 1] - all[0]) / Math.min(Math.sqrt(all.length), MOST_BINS) || 1;
  const binOf = (score: number) => Math.ceil(score / width) - 1;
  const [first, last] = [binOf(all[0]), binOf(all[all.length - 1])];
  const outline = (tone: Tone, scores: readonly number[]): Series => {
    const shares = new Array<number>(last - first + 1).fill(0);
    for (const score of scores) shares[binOf(score) - first] += 100 / scores.length;
    const edge = (bin: number, share: number) => [(first + bin) * width, share] as const;
    const steps = shares.flatMap((share, bin) => [edge(bin, share), edge(bin + 1, share)]);
    return { label: tone, tone, points: [edge(0, 0), ...steps, edge(shares.length, 0)] };
  };
  return lineChart({ title, x: 'Score; above 0 is judged translated', y: '% of the class' }, [
    outline('original', original),
    outline('translated', translated),
  ]);
}
