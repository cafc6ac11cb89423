import { useFormContext } from 'react-hook-form';
import { splitUnit } from '../../../../common/units';
import { Text } from './inputs';

/** Floor and Unit, at `prefix` + `_floor_number` and `_unit_number`. `#04-12` in Unit fills both. */
export function FloorAndUnit({ prefix }: { prefix: string }) {
  const { setValue } = useFormContext();
  const [floorSource, unitSource] = [`${prefix}_floor_number`, `${prefix}_unit_number`];

  const spread = (text: string) => {
    const halves = splitUnit(text);
    if (!halves) return;

    setValue(floorSource, halves.floor, { shouldDirty: true, shouldValidate: true });
    setValue(unitSource, halves.unit, { shouldDirty: true });
  };

  return (
    <>
      <Text source={floorSource} label="Floor" />
      <Text source={unitSource} label="Unit" onChange={(event) => spread(event.target.value)} />
    </>
  );
}
