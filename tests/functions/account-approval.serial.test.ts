import { call } from '../support/callables';
import { expect, onTestFinished, test } from 'vitest';
import { auth } from '../../functions/src/platform/auth';
import { settingsDoc, users } from '../../functions/src/platform/db';
import { createCustomer, PASSWORD } from '../support/people';
import { uniqueEmail } from '../support/unique';

test('with approval on, registering or changing profile only asks for one', async () => {
  const customer = await createCustomer('PETSHOP');
  const email = uniqueEmail();
  onTestFinished(async () => {
    await settingsDoc.update({ approveAccounts: false });
  });
  await settingsDoc.update({ approveAccounts: true });

  await Promise.all([
    call('register', { email, password: PASSWORD, profile: 'VETERINARIA' }),
    call(
      'updateProfile',
      { name: '', business: customer.business, profile: 'FORRAJERIA' },
      customer,
    ),
  ]);

  const stored = async (uid: string) => (await users.doc(uid).get()).data();
  expect(await stored((await auth.getUserByEmail(email)).uid)).toMatchObject({
    profile: null,
    requestedProfile: 'VETERINARIA',
  });
  expect(await stored(customer.id)).toMatchObject({
    profile: 'PETSHOP',
    requestedProfile: 'FORRAJERIA',
  });
});
