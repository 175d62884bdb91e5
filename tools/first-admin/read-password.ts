import { createInterface } from 'node:readline';
import { SetupError } from '../launcher/setup-error';

/** At a terminal, asks twice and shows nothing that is typed. Otherwise reads the first line. */
export async function readPassword(): Promise<string> {
  const terminal = process.stdin.isTTY;
  // In terminal mode readline does the echoing, and it is given nowhere to echo to.
  const reader = createInterface({ input: process.stdin, terminal, historySize: 0 });
  const lines = reader[Symbol.asyncIterator]();

  async function ask(prompt: string): Promise<string> {
    if (terminal) process.stderr.write(prompt);
    const line = await lines.next();
    if (terminal) process.stderr.write('\n');
    if (line.done) throw new SetupError('No password was given, so nothing was created.');
    return line.value;
  }

  try {
    const password = await ask('Password: ');
    if (!terminal || password === (await ask('Once more: '))) return password;
    throw new SetupError('The two passwords differ, so nothing was created.');
  } finally {
    reader.close();
  }
}
