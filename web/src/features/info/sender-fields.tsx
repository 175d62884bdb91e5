import { TextField } from '@/ui/field';
import { Grid } from '@/ui/layout';
import { MESSAGE_LIMITS, type Message } from '@domain/messages/message';
import type { ReactNode } from 'react';

export function messageFrom(
  field: (name: string) => string,
): Pick<Message, 'name' | 'email' | 'phone' | 'text'> {
  return { name: field('name'), email: field('email'), phone: field('phone'), text: field('text') };
}

export function SenderFields(): ReactNode {
  return (
    <>
      <TextField
        name="name"
        label="Nombre completo"
        required
        autoComplete="name"
        maxLength={MESSAGE_LIMITS.name}
      />
      <Grid>
        <TextField
          name="email"
          label="Correo electrónico"
          type="email"
          required
          autoComplete="email"
          maxLength={MESSAGE_LIMITS.email}
        />
        <TextField
          name="phone"
          label="Teléfono"
          type="tel"
          optional
          autoComplete="tel"
          maxLength={MESSAGE_LIMITS.phone}
        />
      </Grid>
    </>
  );
}
