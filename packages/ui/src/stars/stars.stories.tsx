import type { Meta, StoryObj } from '@storybook/react-vite';
import { Stars } from './stars.tsx';

const meta = {
  title: 'Components/Stars',
  component: Stars,
  argTypes: { count: { control: { type: 'range', min: 0, max: 50 } } },
} satisfies Meta<typeof Stars>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Three: Story = { args: { count: 3 } };
export const Many: Story = { args: { count: 22 } };
export const None: Story = { args: { count: 0 } };
