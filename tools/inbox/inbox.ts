import { commandRoutes } from '../http/commands';
import { serve, type RunningServer } from '../http/server';
import type { InboxCommands } from './control';
import { Mailbox } from './mailbox';
import { pageRoutes } from './pages';
import { startSmtp } from './smtp';

interface InboxPorts {
  smtpPort: number;
  webPort: number;
}

interface RunningInbox extends RunningServer {
  smtpPort: number;
}

function inboxCommands(mailbox: Mailbox): InboxCommands {
  return {
    messagesTo: (address) =>
      mailbox.messages.filter(({ to }) => to.includes(address.toLowerCase())),
    refuseMailTo: (address) => void mailbox.refusedAddresses.add(address.toLowerCase()),
    acceptMailTo: (address) => void mailbox.refusedAddresses.delete(address.toLowerCase()),
  };
}

export async function startInbox({ smtpPort, webPort }: InboxPorts): Promise<RunningInbox> {
  const mailbox = new Mailbox();
  const web = await serve(webPort, [
    ...pageRoutes(mailbox),
    ...commandRoutes(inboxCommands(mailbox)),
  ]);
  try {
    const smtp = await startSmtp(smtpPort, mailbox);
    return {
      url: web.url,
      smtpPort: smtp.port,
      async stop() {
        await Promise.all([smtp.stop(), web.stop()]);
      },
    };
  } catch (error) {
    await web.stop();
    throw error;
  }
}
