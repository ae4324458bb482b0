import type { Meta, StoryObj } from '@storybook/react-vite';
import { Die } from './die.tsx';

const meta = {
  title: 'Components/Die',
  component: Die,
  args: { value: 5, rolling: false },
  argTypes: { value: { control: 'inline-radio', options: [null, 1, 2, 3, 4, 5, 6] } },
} satisfies Meta<typeof Die>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Rolled: Story = {};

export const NotRolled: Story = { args: { value: null } };

/** Switch `rolling` off and on to throw it again. */
export const Rolling: Story = { args: { rolling: true } };

export const EveryFace: Story = {
  render: (args) => (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: '1rem' }}>
      {[1, 2, 3, 4, 5, 6].map((value) => (
        <Die key={value} {...args} value={value} />
      ))}
    </div>
  ),
};
