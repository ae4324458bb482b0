export { MotionProvider, type MotionProviderProps } from './motion/motion-provider.tsx';
