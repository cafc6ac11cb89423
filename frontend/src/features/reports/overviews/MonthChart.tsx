import { Box, Card, Typography } from '@mui/material';
import { useNavigate } from 'react-router';
import { Bar, BarChart, CartesianGrid, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import { formatMonth, type Month } from '../../../../../common/months';
import { shortMonth } from './format';

export interface Series<Row> {
  label: string;
  color: string;
  value: (row: Row) => number | null;
  /** The value, formatted for the tooltip. */
  text: (row: Row) => string;
  /** The page with the records behind a bar. */
  linkTo: (row: Row) => string;
}

interface MonthChartProps<Row> {
  label: string;
  rows: Row[];
  series: Series<Row>[];
  formatTick: (value: number) => string;
  /** The axis is fitted to the values, unless these are given. */
  ticks?: number[];
}

const AXIS = { axisLine: false, tickLine: false, tick: { fill: 'var(--muted)', fontSize: 12 } };
const line = { display: 'flex', alignItems: 'center', gap: 0.75, typography: 'body2' };

// A click would leave a focus ring on the chart's inner parts. The keyboard's ring stays.
const frame = { '& :focus:not(:focus-visible)': { outline: 'none' } };

function LegendItem({ label, color }: { label: string; color: string }) {
  return (
    <Box sx={{ ...line, color: 'text.secondary' }}>
      <Box sx={{ width: 10, height: 10, borderRadius: '3px', bgcolor: color }} />
      {label}
    </Box>
  );
}

function ChartTooltip<Row extends { month: Month }>(props: { row?: Row; series: Series<Row>[] }) {
  const { row, series } = props;
  if (!row) return null;

  return (
    <Card role="status" sx={{ px: 1.5, py: 1, boxShadow: '0 4px 16px var(--shadow)' }}>
      <Typography sx={{ mb: 0.5, fontWeight: 600 }}>{formatMonth(row.month)}</Typography>
      {series.map(({ label, color, text }) => (
        <Box key={label} sx={{ ...line, justifyContent: 'space-between', gap: 2 }}>
          <LegendItem label={label} color={color} />
          {text(row)}
        </Box>
      ))}
    </Card>
  );
}

export function MonthChart<Row extends { month: Month }>(props: MonthChartProps<Row>) {
  const { label, rows, series, formatTick, ticks } = props;
  const navigate = useNavigate();

  function open({ linkTo }: Series<Row>, index: number) {
    const row = rows[index];
    if (row) void navigate(linkTo(row));
  }

  return (
    <Box sx={frame}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 2, mb: 1.5 }}>
        {series.map((one) => (
          <LegendItem key={one.label} label={one.label} color={one.color} />
        ))}
      </Box>
      <BarChart
        responsive
        width="100%"
        height={256}
        aria-label={label}
        data={rows}
        barGap={1}
        barCategoryGap="16%"
        margin={{ top: 8 }}
      >
        <CartesianGrid vertical={false} stroke="var(--line)" />
        <XAxis
          {...AXIS}
          dataKey="month"
          tickFormatter={shortMonth}
          interval="equidistantPreserveEnd"
        />
        <YAxis {...AXIS} width="auto" tickFormatter={formatTick} ticks={ticks} />
        <ReferenceLine y={0} stroke="var(--control)" />
        <Tooltip
          cursor={{ fill: 'var(--greySoft)', stroke: 'none', opacity: 0.6 }}
          isAnimationActive={false}
          content={({ label: month }) => (
            <ChartTooltip row={rows.find((row) => row.month === month)} series={series} />
          )}
        />
        {series.map((one) => (
          <Bar
            key={one.label}
            name={one.label}
            dataKey={one.value}
            fill={one.color}
            radius={[3, 3, 0, 0]}
            maxBarSize={32}
            cursor="pointer"
            isAnimationActive={false}
            onClick={(bar) => open(one, bar.originalDataIndex)}
          />
        ))}
      </BarChart>
    </Box>
  );
}
