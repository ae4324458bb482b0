export { hostPage as page } from '../../features/rooms/host/host-page.tsx';
