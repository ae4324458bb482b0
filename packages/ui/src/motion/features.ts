// A module of its own, so that bundlers split the animation engine from the first download.
export { domAnimation } from 'framer-motion';
