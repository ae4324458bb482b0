import * as ui from '../src/index.ts';

const storyFiles = Object.values(import.meta.glob('../src/*/*.stories.tsx', { eager: true }));

/** Every exported component that draws something, with the props that its stories start from. */
export const components = Object.entries(ui)
  .filter(([name]) => /^[A-Z][a-z]/.test(name) && name !== 'MotionProvider')
  .map(([name, Component]) => {
    const meta = storyFiles.find((file) => file.default.component === Component)?.default;
    return {
      name,
      Component,
      meta,
      props: { ...meta?.args, ...(name === 'Dialog' && { open: true }) },
    };
  });
