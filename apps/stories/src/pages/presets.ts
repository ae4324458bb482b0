export interface Theme {
  /** The `data-parlour-theme` that it builds on. */
  readonly base: 'night' | 'light';
  /** The tokens that it changes, by their names after `--pl-`. */
  readonly tokens: Readonly<Record<string, string>>;
}

/** The colours on offer, by group: each token's name after `--pl-`, and what it colours. */
export const COLOURS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  Page: {
    ground: 'Ground',
    surface: 'Panels',
    raised: 'Buttons and keys',
    sunken: 'Wells',
    line: 'Lines',
    text: 'Text',
    'text-soft': 'Soft text',
  },
  Palette: {
    yellow: 'Yellow, the accent',
    green: 'Green',
    red: 'Red',
    blue: 'Blue',
    'yellow-text': 'Yellow as text',
    'green-text': 'Green as text',
    'red-text': 'Red as text',
    'blue-text': 'Blue as text',
  },
  Materials: {
    ivory: 'Tiles, cards and dice',
    'ivory-edge': 'Their edges',
    wood: 'Tray',
    felt: 'Felt',
    'rack-wood': 'Rack',
    'flip-colour': 'Flaps',
    'flip-rim': 'Board rim',
    'wheel-plastic': 'Wheel',
  },
};

export const PRESETS: Readonly<Record<string, Theme>> = {
  Night: { base: 'night', tokens: {} },
  Light: { base: 'light', tokens: {} },
  Violet: {
    base: 'night',
    tokens: {
      ground: '#1c1229',
      surface: '#291b3b',
      raised: '#43305e',
      sunken: '#130b1d',
      line: '#4b3768',
      'text-soft': '#d3c4e8',
      yellow: '#b794f6',
      'yellow-text': '#cdb4fb',
      green: '#2dd4bf',
      red: '#f472b6',
      blue: '#fbbf24',
      wood: '#5d4a72',
      'rack-wood': '#5d4a72',
      felt: '#3b1d5e',
      'flip-colour': '#150c20',
      'flip-rim': '#b794f6',
      'wheel-plastic': '#120a1b',
    },
  },
  Seaside: {
    base: 'light',
    tokens: {
      ground: '#eef6f8',
      surface: '#ffffff',
      raised: '#d3e6ec',
      sunken: '#dfedf1',
      line: '#b3d0da',
      yellow: '#ff9a62',
      'yellow-text': '#9a3c0a',
      green: '#3fc1a5',
      blue: '#5aa9e6',
      red: '#e8527a',
      wood: '#b9976b',
      'rack-wood': '#b9976b',
      felt: '#14657d',
      'flip-colour': '#0f3140',
      'flip-rim': '#ff9a62',
      'wheel-plastic': '#0f3140',
      'font-display': 'system-ui, sans-serif',
    },
  },
};

export function cssOf({ base, tokens }: Theme): string {
  const declarations = Object.entries(tokens).map(([name, value]) => `  --pl-${name}: ${value};`);
  return [
    `/* Use as <div class="my-theme" data-parlour-theme="${base}">. */`,
    '.my-theme {',
    ...declarations,
    '  background: var(--pl-ground);',
    '  color: var(--pl-text);',
    '}',
  ].join('\n');
}
