import type { ReactNode } from 'react';
import type { PropertySummary } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { Fact, Facts } from '../../../ui/cards/Facts';
import { LinkedRecord } from '../../../ui/cards/LinkedRecord';
import { joinNonEmpty } from '../../../ui/format';
import { pathTo } from '../../../ui/paths';
import { formatAddress } from '../../people/contacts/contact-text';

const { Field } = viewFields('properties');

interface LinkedPropertyProps {
  property: PropertySummary;
  badges?: ReactNode;
}

export function LinkedProperty({ property, badges }: LinkedPropertyProps) {
  const block = property.property_block_number;
  const address = formatAddress({
    street: joinNonEmpty(' ', block && `Blk ${block}`, property.property_street_address),
    postalCode: property.property_postal_code,
  });

  return (
    <LinkedRecord
      name={property.property_name}
      badges={badges}
      link={{ label: 'View Property', to: pathTo('properties', property.id) }}
    >
      <Facts>
        <Field record={property} source="property_code" label="Code" />
        <Field record={property} source="property_type" label="Type" />
        <Field record={property} source="property_floor_number" />
        <Field record={property} source="property_unit_number" />
        <Fact label="Address" value={address} wide />
      </Facts>
    </LinkedRecord>
  );
}
