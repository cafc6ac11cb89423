import { Box, Card, Typography } from '@mui/material';
import { CartesianGrid, Line, LineChart, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import { formatDollars } from '../../../../../common/money';
import { formatMonth, monthOf, type Month } from '../../../../../common/months';
import type { Payback } from '../../../api/generated/types';
import { shortDollars } from '../../../ui/money';
import { SecondaryText } from '../../../ui/TwoLines';
import { type Point, pointsOf } from './payback';

const TEXT = { fill: 'var(--muted)', fontSize: 12 };
const AXIS = { axisLine: false, tickLine: false, tick: TEXT };
const LINE = { stroke: 'var(--brand)', strokeWidth: 2, dot: false, isAnimationActive: false };

const frame = {
  display: 'grid',
  gridTemplate: 'auto minmax(0, 1fr) / minmax(0, 1fr)',
  height: '100%',
  // A click would leave a focus ring on the chart's inner parts. The keyboard's ring stays.
  '& :focus:not(:focus-visible)': { outline: 'none' },
};
const legend = {
  display: 'flex',
  alignItems: 'center',
  gap: 0.75,
  typography: 'body2',
  color: 'text.secondary',
};

/** `Mar 2027` */
const shortMonth = (month: Month) => `${formatMonth(month).slice(0, 3)} ${month.slice(0, 4)}`;

function PointTooltip({ point }: { point?: Point }) {
  const dollars = point?.actual ?? point?.forecast;
  if (!point || dollars === undefined) return null;

  return (
    <Card role="status" sx={{ px: 1.5, py: 1, boxShadow: '0 4px 16px var(--shadow)' }}>
      <SecondaryText>
        {formatMonth(point.month)}
        {point.actual === undefined && ', forecast'}
      </SecondaryText>
      <Typography sx={{ fontWeight: 600 }}>{formatDollars(dollars)}</Typography>
    </Card>
  );
}

export default function PaybackChart({ payback }: { payback: Payback }) {
  const points = pointsOf(payback);
  const hasForecast = points.some(({ forecast }) => forecast !== undefined);

  return (
    <Box sx={frame}>
      <Box sx={legend}>
        <Box sx={{ width: 18, borderTop: '2px solid var(--brand)' }} />
        Cumulative margin
        {hasForecast && <Box sx={{ width: 18, ml: 1.5, borderTop: '2px dashed var(--brand)' }} />}
        {hasForecast && 'Forecast'}
      </Box>
      <LineChart
        responsive
        width="100%"
        height="100%"
        aria-label="Cumulative margin by month"
        data={points}
        margin={{ top: 24, right: 32 }}
      >
        <CartesianGrid vertical={false} stroke="var(--line)" />
        <XAxis
          {...AXIS}
          dataKey="month"
          tickFormatter={shortMonth}
          minTickGap={28}
          tickMargin={8}
          interval="equidistantPreserveStart"
        />
        <YAxis {...AXIS} width="auto" tickFormatter={shortDollars} domain={['auto', 'auto']} />
        <ReferenceLine y={0} stroke="var(--muted)" ifOverflow="extendDomain" />
        {payback.lease_end && (
          <ReferenceLine
            x={monthOf(payback.lease_end)}
            stroke="var(--orange)"
            label={{ ...TEXT, value: 'Lease end', position: 'top' }}
          />
        )}
        <Tooltip
          cursor={{ stroke: 'var(--control)' }}
          isAnimationActive={false}
          content={({ label }) => (
            <PointTooltip point={points.find(({ month }) => month === label)} />
          )}
        />
        <Line {...LINE} dataKey="forecast" strokeDasharray="5 5" />
        <Line {...LINE} dataKey="actual" />
      </LineChart>
    </Box>
  );
}
