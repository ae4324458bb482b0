// .storybook/prop-types.ts supplies this.
declare module 'virtual:prop-types' {
  export const declared: Record<string, import('./declared-props.ts').Declared | undefined>;
}
