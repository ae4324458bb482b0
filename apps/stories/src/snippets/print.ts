// Writes values as the source code that would make them.
import { isValidElement } from 'react';

type Props = Readonly<Record<string, unknown>>;

/** Gives the name under which a component is imported. */
export type NameOf = (component: unknown) => string;

/** Text that is already source code, and is written as it stands. */
export class Code {
  readonly text: string;
  constructor(text: string) {
    this.text = text;
  }
}

/** Short enough that a line still fits the code panel once it is indented. */
const LINE = 72;

export const indent = (text: string): string => text.replaceAll(/^(?=.)/gm, '  ');

const fits = (text: string): boolean => text.length <= LINE && !text.includes('\n');

const quote = (text: string): string =>
  text.includes("'") ? JSON.stringify(text) : `'${JSON.stringify(text).slice(1, -1)}'`;

/** As many items to a line as fit. */
function fillLines(items: readonly string[]): string {
  const lines: string[] = [];
  for (const item of items) {
    const joined = `${lines.at(-1)} ${item},`;
    if (lines.length > 0 && fits(joined)) lines[lines.length - 1] = joined;
    else lines.push(`${item},`);
  }
  return lines.join('\n');
}

/** A function's own text. The stories are built unminified so that it stays readable. */
function printFunction(value: () => unknown): string {
  const text = String(value);
  const depth = /^\s*/.exec(text.split('\n').at(-1) ?? '')?.[0] ?? '';
  return text.replaceAll(`\n${depth}`, '\n').replaceAll('\t', '  ');
}

function printValue(name: string, value: unknown, nameOf: NameOf): string {
  if (value instanceof Code) return value.text;
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'function') {
    const isSpy = 'mock' in value;
    return isSpy
      ? `(...args) => console.log('${name}', ...args)`
      : printFunction(value as () => unknown);
  }
  if (typeof value !== 'object' || value === null) return String(value);
  if (isValidElement<Props>(value)) {
    return printElement(
      nameOf(value.type),
      { key: value.key ?? undefined, ...value.props },
      nameOf,
    );
  }
  if (Array.isArray(value)) {
    const items = value.map((item) => printValue(name, item, nameOf));
    const line = `[${items.join(', ')}]`;
    return fits(line) ? line : `[\n${indent(fillLines(items))}\n]`;
  }
  const entries = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(
      ([key, item]) =>
        `${/^[a-z]\w*$/i.test(key) ? key : quote(key)}: ${printValue(key, item, nameOf)}`,
    );
  const line = entries.length > 0 ? `{ ${entries.join(', ')} }` : '{}';
  return fits(line) ? line : `{\n${indent(entries.join(',\n'))},\n}`;
}

/** Text that means the same between JSX's quotes or tags as it does in a string. */
const isPlain = (value: unknown): value is string =>
  typeof value === 'string' && value !== '' && value === value.trim() && !/["&<>{}\n]/.test(value);

function printChild(child: unknown, nameOf: NameOf): string {
  if (isPlain(child)) return child;
  const text = printValue('children', child, nameOf);
  return child instanceof Code || isValidElement(child) ? text : `{${text}}`;
}

export function printElement(tag: string, { children, ...props }: Props, nameOf: NameOf): string {
  const attributes = Object.entries(props)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => {
      if (value === true) return name;
      return isPlain(value) ? `${name}="${value}"` : `${name}={${printValue(name, value, nameOf)}}`;
    });
  const line = `<${[tag, ...attributes].join(' ')}`;
  const start = fits(line) ? line : `<${tag}\n${indent(attributes.join('\n'))}\n`;
  if (children === undefined) return fits(line) ? `${start} />` : `${start}/>`;
  const inside = [children].flat().map((child) => printChild(child, nameOf));
  return `${start}>\n${indent(inside.join('\n'))}\n</${tag}>`;
}
