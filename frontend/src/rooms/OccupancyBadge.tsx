import { Badge, type Tone } from '../shared/Badge';

const TONES: Record<string, Tone> = { Occupied: 'brand', Reserved: 'orange', Unavailable: 'grey' };

export function OccupancyBadge({ occupancy }: { occupancy: string }) {
  return <Badge tone={TONES[occupancy] ?? 'outlined'}>{occupancy}</Badge>;
}
