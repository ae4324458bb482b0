// A module of its own, so that bundlers split the animation engine from the first download.
import { m } from 'framer-motion';

export { domAnimation } from 'framer-motion';
export const Span = m.span;
