import { expect, test, vi } from 'vitest';
import { readAccounts, readHashing, writeAccounts } from './accounts';

const hashConfig = {
  algorithm: 'SCRYPT',
  signerKey: 'a2V5',
  saltSeparator: 'Bw==',
  rounds: 8,
  memoryCost: 14,
};
const account = {
  localId: 'a',
  passwordHash: 'aGFzaA==',
  salt: 'c2FsdA==',
  providerUserInfo: [{ providerId: 'password' }, { providerId: 'google.com' }],
};

function realProject(...replies: object[]) {
  const auth = vi.fn();
  for (const reply of replies) auth.mockResolvedValueOnce(reply);
  return { projectId: 'mi-tienda', emulated: false, auth };
}

test('a real project is given the hashes with the key that made them', async () => {
  const hashing = await readHashing(realProject({ signIn: { hashConfig } }));
  const target = realProject({});
  await writeAccounts(target, [account], hashing);

  const { algorithm, ...parameters } = hashConfig;
  expect(target.auth).toHaveBeenCalledWith('v1/projects/mi-tienda/accounts:batchCreate', {
    users: [{ ...account, providerUserInfo: [{ providerId: 'google.com' }] }],
    allowOverwrite: true,
    hashAlgorithm: algorithm,
    ...parameters,
  });
});

test("a real project is not given the emulator's hashes, which hold the password itself", async () => {
  const target = realProject({});
  await writeAccounts(target, [account], null);
  expect(Object.keys(target.auth.mock.calls[0]![1].users[0])).toEqual([
    'localId',
    'providerUserInfo',
  ]);
});

test('credentials that cannot see the hashes make no backup', async () => {
  const redacted = realProject({ users: [{ localId: 'a', passwordHash: 'UkVEQUNURUQ=' }] });
  await expect(readAccounts(redacted).next()).rejects.toThrow('getHashConfig');
  await expect(readHashing(realProject({ signIn: {} }))).rejects.toThrow('getHashConfig');
});

test('every page of accounts is read', async () => {
  const shop = realProject(
    { users: [{ localId: 'a' }], nextPageToken: 'a' },
    { users: [{ localId: 'b' }] },
  );
  const ids = [];
  for await (const { localId } of readAccounts(shop)) ids.push(localId);
  expect(ids).toEqual(['a', 'b']);
  expect(shop.auth).toHaveBeenLastCalledWith(expect.stringContaining('nextPageToken=a'));
});

test('an account that Auth refuses stops the restore', async () => {
  const target = realProject({ error: [{ index: 0, message: 'email is invalid' }] });
  await expect(writeAccounts(target, [account], hashConfig)).rejects.toThrow('account a: email');
});
