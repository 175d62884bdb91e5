import { AUTH_URL, INBOX_URL, PROJECT_ID } from './stack';
import { inboxControl } from '../../tools/inbox/control';

export const inbox = inboxControl(INBOX_URL);

/** The digits of the newest code. `sendCode` answers only after its mail has arrived. */
export async function mailedCode(address: string) {
  const mail = (await inbox.messagesTo(address)).find(({ subject }) => subject.includes('código'));
  return /^\d{6}$/m.exec(mail!.text)![0];
}

export const otherThan = (code: string) => (code === '000000' ? '111111' : '000000');

/** Opens the link that Firebase Auth itself would have mailed to a new address. */
export async function confirmNewEmail(address: string) {
  const response = await fetch(`${AUTH_URL}/emulator/v1/projects/${PROJECT_ID}/oobCodes`);
  const { oobCodes } = (await response.json()) as {
    oobCodes: { newEmail?: string; oobCode: string }[];
  };
  const { oobCode } = oobCodes.findLast(({ newEmail }) => newEmail === address)!;
  await fetch(`${AUTH_URL}/identitytoolkit.googleapis.com/v1/accounts:update?key=test`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ oobCode }),
  });
}
