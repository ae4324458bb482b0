import '@parlour/ui/styles/celebration.css';

// A module of its own, so that it is downloaded only after a win.
export { Celebration } from '@parlour/ui';
