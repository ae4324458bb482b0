// A sandboxed frame has no origin, so it may load modules only from a host that sends a CORS header.
// From any other, it takes the same code as one plain script.
addEventListener(
  'error',
  ({ target }) => {
    if (window.origin !== 'null' || target.type !== 'module') return;
    const script = Object.assign(document.createElement('script'), { src: 'whole.js' });
    if (document.querySelector('main')) document.head.append(script);
    else addEventListener('DOMContentLoaded', () => document.head.append(script));
  },
  { capture: true },
);
