import type { CSSProperties, ReactNode } from 'react';
import { materials, tokensOf, valuesOf } from './tokens.ts';

const THEMES = valuesOf('data-parlour-theme');

interface TableProps {
  readonly headings: readonly string[];
  readonly rows: readonly (readonly [name: string, cells: ReactNode])[];
}

function Table({ headings, rows }: TableProps): ReactNode {
  return (
    <table className="tokens sb-unstyled">
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, cells]) => (
          <tr key={name}>
            <th scope="row">
              <code>{name}</code>
            </th>
            {cells}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const swatch = (style: CSSProperties): ReactNode => <span className="token-swatch" style={style} />;

/** A token put to use, going by the first word of its name or by its value. */
function sample(name: string, value: string): ReactNode {
  const used = `var(${name}, ${value})`;
  if (/^(#|var)/.test(value)) return swatch({ background: used });
  const samples: Record<string, ReactNode> = {
    shadow: swatch({ boxShadow: used }),
    font: <span style={{ font: `600 1.25rem ${used}` }}>Shut the Box</span>,
    text: <span style={{ fontSize: used }}>Roll Dice</span>,
    space: swatch({ width: used, border: 0, borderRadius: 0, background: 'var(--pl-accent)' }),
    radius: swatch({ borderRadius: used, width: '4rem', height: '3rem' }),
    target: swatch({ width: used, height: used }),
  };
  return samples[name.split('-')[3] ?? ''];
}

export function ThemeColours(): ReactNode {
  const rows = [...tokensOf("theme='night']").keys()].map((name) => {
    const cells = THEMES.map((theme) => {
      const value = tokensOf(`theme='${theme}']`).get(name) ?? '';
      return (
        <td key={theme} data-parlour-theme={theme}>
          {sample(name, value)}
          {value}
        </td>
      );
    });
    return [name, cells] as const;
  });
  return <Table headings={['Token', ...THEMES]} rows={rows} />;
}

export function Accents(): ReactNode {
  const fill = { background: 'var(--pl-accent)', color: 'var(--pl-on-accent)', padding: '0.4em' };
  const rows = valuesOf('data-parlour-accent').map((accent) => {
    const cells = THEMES.map((theme) => (
      <td key={theme} data-parlour-theme={theme} data-parlour-accent={accent}>
        <code style={fill}>--pl-on-accent</code>{' '}
        <code style={{ color: 'var(--pl-accent-text)' }}>--pl-accent-text</code>
      </td>
    ));
    return [accent, cells] as const;
  });
  return <Table headings={['Accent', ...THEMES]} rows={rows} />;
}

export function SharedTokens(): ReactNode {
  const rows = [...tokensOf(':where(:root')].map(([name, value]) => {
    const cells = [<td key="value">{value}</td>, <td key="sample">{sample(name, value)}</td>];
    return [name, cells] as const;
  });
  return <Table headings={['Token', 'Value', 'In use']} rows={rows} />;
}

export function Materials(): ReactNode {
  const rows = materials().map(({ name, fallback, sheet }) => {
    const cells = [
      <td key="default">
        {sample(name, fallback)}
        {fallback}
      </td>,
      <td key="sheet">{sheet}</td>,
    ];
    return [name, cells] as const;
  });
  return <Table headings={['Property', 'Default', 'Used by']} rows={rows} />;
}
