import { randomUUID } from 'node:crypto';
import PostalMime from 'postal-mime';

const MAX_MESSAGES = 500;

export interface Message {
  id: string;
  receivedAt: string;
  from: string;
  /** The envelope's recipients, so blind copies too, in lower case. */
  to: string[];
  subject: string;
  text: string;
  html: string;
  /** By lower-case name. */
  headers: Record<string, string>;
}

export async function parseMessage(raw: Buffer, recipients: string[]): Promise<Message> {
  const mail = await PostalMime.parse(raw);
  return {
    id: randomUUID(),
    receivedAt: new Date().toISOString(),
    from: mail.from?.address ?? '',
    to: recipients.map((address) => address.toLowerCase()),
    subject: mail.subject ?? '',
    text: mail.text ?? '',
    html: mail.html ?? '',
    headers: Object.fromEntries(mail.headers.map(({ key, value }) => [key, value])),
  };
}

export class Mailbox {
  /** Newest first. */
  messages: Message[] = [];
  readonly refusedAddresses = new Set<string>();

  add(message: Message): void {
    this.messages = [message, ...this.messages].slice(0, MAX_MESSAGES);
  }
}
