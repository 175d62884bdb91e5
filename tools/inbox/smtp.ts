import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { SMTPServer, type SMTPServerDataStream } from 'smtp-server';
import { LOOPBACK } from '../http/server';
import { parseMessage, type Mailbox } from './mailbox';

const MAX_MESSAGE_BYTES = 2 * 1024 * 1024;

interface RunningSmtp {
  port: number;
  stop(): Promise<void>;
}

function refusal(responseCode: number, message: string): Error {
  return Object.assign(new Error(message), { responseCode });
}

async function readMessage(stream: SMTPServerDataStream): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    if (!stream.sizeExceeded) chunks.push(chunk);
  }
  if (stream.sizeExceeded) throw refusal(552, 'The message must be at most 2 MB');
  return Buffer.concat(chunks);
}

export async function startSmtp(port: number, mailbox: Mailbox): Promise<RunningSmtp> {
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    authOptional: true,
    size: MAX_MESSAGE_BYTES,
    closeTimeout: 100,
    onAuth: (auth, _session, done) => done(null, { user: auth.username || 'anonymous' }),
    onRcptTo({ address }, _session, done) {
      const isRefused = mailbox.refusedAddresses.has(address.toLowerCase());
      done(isRefused ? refusal(451, `Mail to ${address} is down`) : null);
    },
    onData(stream, session, done) {
      const recipients = session.envelope.rcptTo.map(({ address }) => address);
      readMessage(stream)
        .then(async (raw) => mailbox.add(await parseMessage(raw, recipients)))
        .then(() => done(), done);
    },
  });
  // Unheard, the error of a client that hangs up midway would end the process.
  smtp.on('error', (error) => console.warn(`Inbox: ${error.message}`));
  await once(smtp.listen(port, LOOPBACK), 'listening');
  return {
    port: (smtp.server.address() as AddressInfo).port,
    stop: () => new Promise((resolve) => smtp.close(resolve)),
  };
}
