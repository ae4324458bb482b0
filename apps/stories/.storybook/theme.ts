import { create } from 'storybook/theming';

/** Storybook computes with its colours, so they repeat the night theme and cannot be variables. */
export const theme = create({
  base: 'dark',
  brandTitle:
    '<span class="parlour-brand"><img src="favicon.svg" alt="" width="36" height="36">Parlour</span>',
  // The portal, which is one folder up under any base path.
  brandUrl: '../',
  brandTarget: '_self',
  fontBase: "system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif",
  colorPrimary: '#f40058',
  colorSecondary: '#43bee5',
  appBg: '#0e1230',
  appContentBg: '#161b40',
  appPreviewBg: '#161b40',
  appHoverBg: '#303974',
  appBorderColor: '#39427f',
  appBorderRadius: 8,
  textColor: '#ffffff',
  textMutedColor: '#bcc2e8',
  barBg: '#202756',
  barTextColor: '#bcc2e8',
  barHoverColor: '#6fd2f2',
  barSelectedColor: '#6fd2f2',
  buttonBg: '#303974',
  buttonBorder: '#39427f',
  booleanBg: '#0e1230',
  booleanSelectedBg: '#303974',
  inputBg: '#0e1230',
  inputBorder: '#7c85c2',
  inputTextColor: '#ffffff',
});
