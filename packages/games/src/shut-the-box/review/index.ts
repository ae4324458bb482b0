export { reviewer } from './reviewer.tsx';
