import type { ReactNode } from 'react';
import { Icon, type IconName } from './Icon';
import { Loaded } from './Loaded';
import type { Loading } from './use-data';

interface RowsProps<Row> {
  from: Loading<Row[]>;
  icon: IconName;
  empty: string;
  children: (row: Row) => ReactNode;
}

export function Rows<Row extends object>({ from, icon, empty, children }: RowsProps<Row>) {
  return (
    <Loaded from={from}>
      {(rows) =>
        rows.length === 0 ? (
          <p className="card empty">
            <Icon name={icon} />
            {empty}
          </p>
        ) : (
          <ul className="card rows">
            {rows.map((row, index) => (
              <li key={'id' in row ? String(row.id) : index}>{children(row)}</li>
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}
