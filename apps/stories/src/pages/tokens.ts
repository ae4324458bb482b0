// The page is read from the stylesheets themselves, so it cannot fall behind them.
const sheets = import.meta.glob<string>('../../../../packages/ui/src/*/*.css', {
  eager: true,
  query: '?raw',
  import: 'default',
});

const tokenSheet = sheets['../../../../packages/ui/src/tokens/tokens.css'] ?? '';

/** The custom properties of the first rule in tokens.css whose selector holds this text. */
export function tokensOf(selector: string): Map<string, string> {
  const rule = tokenSheet.split('}').find((text) => text.includes(`${selector})`));
  if (!rule) throw new Error(`tokens.css has no rule for ${selector}.`);
  const declarations = [...rule.matchAll(/(--pl-[\w-]+):\s*([^;]+);/g)];
  return new Map(declarations.map(([, name = '', value = '']) => [name, value]));
}

/** The values that an attribute such as `data-parlour-accent` can take. */
export function valuesOf(attribute: string): string[] {
  const found = tokenSheet.matchAll(new RegExp(`${attribute}='(\\w+)'`, 'g'));
  return [...new Set([...found].map(([, value = '']) => value))];
}

export interface Material {
  readonly name: string;
  readonly fallback: string;
  readonly sheet: string;
}

/** Properties that a component reads with a default, and that no stylesheet sets. */
export function materials(): Material[] {
  const everything = Object.values(sheets).join('');
  const read = Object.entries(sheets).flatMap(([path, css]) =>
    [...css.matchAll(/var\((--pl-[\w-]+), (#\w+|var\([\w-]+\)|[\d.]+r?em)\)/g)].map(
      ([, name = '', fallback = '']) => ({ name, fallback, sheet: path.split('/').at(-2) ?? '' }),
    ),
  );
  return read.filter(
    ({ name }, index) =>
      !everything.includes(`${name}:`) && read.findIndex((other) => other.name === name) === index,
  );
}
