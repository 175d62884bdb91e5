import { commandCaller, type Remote } from '../http/commands';
import type { Message } from './mailbox';

export interface InboxCommands {
  /** Newest first. */
  messagesTo(address: string): Message[];
  /** Mail to this address fails with a temporary error until `acceptMailTo`. */
  refuseMailTo(address: string): void;
  acceptMailTo(address: string): void;
}

export function inboxControl(url: string): Remote<InboxCommands> {
  const command = commandCaller<InboxCommands>(url);
  return {
    messagesTo: command('messagesTo'),
    refuseMailTo: command('refuseMailTo'),
    acceptMailTo: command('acceptMailTo'),
  };
}
