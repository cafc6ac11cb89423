import { Badge, type Tone } from '../../../ui/Badge';

const CONDITION_TONES: Record<string, Tone> = {
  Excellent: 'green',
  Good: 'green',
  Fair: 'orange',
  'Needs Repair': 'red',
};

export function ConditionBadge({ condition }: { condition: string }) {
  return <Badge tone={CONDITION_TONES[condition] ?? 'grey'}>{condition}</Badge>;
}

const OCCUPANCY_TONES: Record<string, Tone> = {
  Occupied: 'brand',
  Reserved: 'orange',
  Unavailable: 'grey',
};

export function OccupancyBadge({ occupancy }: { occupancy: string }) {
  return <Badge tone={OCCUPANCY_TONES[occupancy] ?? 'outlined'}>{occupancy}</Badge>;
}

export const RenovationBadge = () => <Badge tone="yellow">Under Renovation</Badge>;
