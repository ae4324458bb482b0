import type { Meta, StoryObj } from '@storybook/react-vite';
import { QrCode } from './qr-code.tsx';

/** The word "Parlour". */
const modules = [
  '#######..#.##.#######',
  '#.....#..###..#.....#',
  '#.###.#.##.##.#.###.#',
  '#.###.#..#.#..#.###.#',
  '#.###.#...#.#.#.###.#',
  '#.....#.....#.#.....#',
  '#######.#.#.#.#######',
  '........##.##........',
  '###.########.##...#..',
  '##.#.#..#.#...##.#.##',
  '.###..#.#...#...#####',
  '#.#.##.####...###..#.',
  '..#...#.....#.#.##..#',
  '........#..#.#..##...',
  '#######.####.####..##',
  '#.....#.##.###......#',
  '#.###.#.#.##.####..##',
  '#.###.#...#...#.#.##.',
  '#.###.#.##..#..##.#.#',
  '#.....#.##....#.#..#.',
  '#######.#.#.#.##...##',
].map((row) => Array.from(row, (square) => square === '#'));

const meta = {
  title: 'Components/QrCode',
  component: QrCode,
  args: { modules, labels: { code: 'QR code for the word Parlour' } },
} satisfies Meta<typeof QrCode>;
export default meta;
type Story = StoryObj<typeof meta>;

export const InTheHand: Story = { args: { style: { width: '10rem' } } };
export const Projected: Story = { args: { style: { width: '80vmin' } } };
