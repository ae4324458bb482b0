'use client';

export { MotionProvider, type MotionProviderProps } from './motion/motion-provider.tsx';
export { Announcer, type AnnouncerProps } from './announcer/announcer.tsx';
export { Button, type ButtonProps } from './button/button.tsx';
export { Dialog, type DialogLabels, type DialogProps } from './dialog/dialog.tsx';
export { Segmented, type SegmentedProps } from './segmented/segmented.tsx';
export { Switch, type SwitchProps } from './switch/switch.tsx';
export {
  SimonSequence,
  type SimonSequenceLabels,
  type SimonSequenceProps,
} from './simon-sequence/simon-sequence.tsx';
export type { SimonWheelPad } from './simon-wheel/pads.tsx';
export {
  SimonWheel,
  type SimonWheelLabels,
  type SimonWheelProps,
} from './simon-wheel/simon-wheel.tsx';
export { Celebration, type CelebrationProps } from './celebration/celebration.tsx';
export { FlipBoard, type FlipBoardLabels, type FlipBoardProps } from './flip-board/flip-board.tsx';
export type { FlipBoardCell, FlipBoardCellFacts } from './flip-board/cells.ts';
export { FlipCell, type FlipCellLabels, type FlipCellProps } from './flip-cell/flip-cell.tsx';
export { Stars, type StarsLabels, type StarsProps } from './stars/stars.tsx';
export {
  GuessesLeft,
  type GuessesLeftLabels,
  type GuessesLeftProps,
} from './guesses-left/guesses-left.tsx';
export {
  LetterKeys,
  type LetterKeysLabels,
  type LetterKeysProps,
} from './letter-keys/letter-keys.tsx';
export { TileRack, type TileRackLabels, type TileRackProps } from './tile-rack/tile-rack.tsx';
export {
  ChanceChart,
  type ChanceChartLabels,
  type ChanceChartProps,
  type ChancePoint,
} from './chance-chart/chance-chart.tsx';
export { Die, type DieLabels, type DieProps } from './die/die.tsx';
export {
  NumberCard,
  type NumberCardLabels,
  type NumberCardProps,
} from './number-card/number-card.tsx';
export { Tray, type TrayLabels, type TrayProps } from './tray/tray.tsx';
export {
  BarChart,
  type BarChartBar,
  type BarChartLabels,
  type BarChartProps,
} from './bar-chart/bar-chart.tsx';
export {
  Calendar,
  type CalendarDay,
  type CalendarLabels,
  type CalendarProps,
} from './calendar/calendar.tsx';
export {
  TrendChart,
  type TrendChartLabels,
  type TrendChartProps,
  type TrendPoint,
} from './trend-chart/trend-chart.tsx';
export { QrCode, type QrCodeLabels, type QrCodeProps } from './qr-code/qr-code.tsx';
export { Stepper, type StepperLabels, type StepperProps } from './stepper/stepper.tsx';
