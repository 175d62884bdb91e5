import { FormikSelect } from '@/ui/formik-field';
import { TIER_LABELS, TIERS } from '@domain/tiers';
import type { ReactNode } from 'react';

export function ProfileSelect(): ReactNode {
  return (
    <FormikSelect name="profile" label="Perfil" hint="Define la lista de precios que ves.">
      {TIERS.map((tier) => (
        <option key={tier} value={tier}>
          {TIER_LABELS[tier].name}
        </option>
      ))}
    </FormikSelect>
  );
}
