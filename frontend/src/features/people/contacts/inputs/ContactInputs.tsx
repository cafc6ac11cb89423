import { useFormContext } from 'react-hook-form';
import { splitUnit } from '../../../../../../common/units';
import { COMMAND_FIELDS } from '../../../../api/generated/command-fields';
import { FieldInput, inputFor, type InputOptions } from '../../../../records/form/FieldInput';
import { InputRow } from '../../../../ui/form/FormSection';

const Input = inputFor('CreateVendor');

const { personal_phone, personal_phone_code, personal_floor_number, personal_unit_number } =
  COMMAND_FIELDS.CorrectContact;

/** Any phone number at `source`, and its country's code at `source` + `_code`. */
export function PhoneInputs(input: InputOptions & { source: string }) {
  return (
    <InputRow widths="88px 1fr">
      <FieldInput source={`${input.source}_code`} field={personal_phone_code} variant="tel" />
      <FieldInput {...input} field={personal_phone} variant="tel" />
    </InputRow>
  );
}

/** The name, email and phone of a person being added from another record's form. */
export function ContactInputs({ prefix }: { prefix: string }) {
  return (
    <>
      <Input prefix={prefix} source="contact_first_name" />
      <Input prefix={prefix} source="contact_last_name" />
      <Input prefix={prefix} source="personal_email" />
      <PhoneInputs source={`${prefix}personal_phone`} />
    </>
  );
}

/** Floor and Unit, at `prefix` + `_floor_number` and `_unit_number`. `#04-12` in Unit fills both. */
export function FloorAndUnitInputs({ prefix }: { prefix: string }) {
  const { setValue } = useFormContext();
  const [floorSource, unitSource] = [`${prefix}_floor_number`, `${prefix}_unit_number`];

  const fillBoth = (text: string) => {
    const halves = splitUnit(text);
    if (!halves) return;

    setValue(floorSource, halves.floor, { shouldDirty: true, shouldValidate: true });
    setValue(unitSource, halves.unit, { shouldDirty: true });
  };

  return (
    <>
      <FieldInput source={floorSource} field={personal_floor_number} />
      <FieldInput
        source={unitSource}
        field={personal_unit_number}
        onChange={(event) => fillBoth(event.target.value)}
      />
    </>
  );
}
