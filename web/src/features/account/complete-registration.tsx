import { call } from '@/firebase/call';
import { PageMeta } from '@/shop/page-meta';
import { Button } from '@/ui/button';
import { Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { Page, PageHeader } from '@/ui/page';
import { Panel } from '@/ui/panel';
import type { Tier } from '@domain/tiers';
import { Form, Formik } from 'formik';
import { useState, type ReactNode } from 'react';
import { toast } from 'react-hot-toast';
import { ProfileSelect } from './profile-select';

/** The live session replaces this screen as soon as the account exists. */
export function CompleteRegistration({ email }: { email: string }): ReactNode {
  const [error, setError] = useState<string | null>(null);

  async function complete({ profile }: { profile: Tier }): Promise<void> {
    const result = await call('register', { profile });
    setError(result.ok ? null : result.message);
    if (result.ok) toast.success('Usuario registrado exitosamente.');
  }

  return (
    <Page width="form">
      <PageMeta title="Completa tu registro" />
      <PageHeader title="Completa tu registro" description={`Ingresaste como ${email}.`} />
      <Panel>
        <Formik<{ profile: Tier }> initialValues={{ profile: 'PETSHOP' }} onSubmit={complete}>
          {({ isSubmitting }) => (
            <Form>
              <Stack>
                <ProfileSelect />
                {error && <Notice tone="danger">{error}</Notice>}
                <Button type="submit" variant="primary" size="lg" block busy={isSubmitting}>
                  Completar registro
                </Button>
              </Stack>
            </Form>
          )}
        </Formik>
      </Panel>
    </Page>
  );
}
