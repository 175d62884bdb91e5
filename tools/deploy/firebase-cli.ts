import { execFile } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';
import { ROOT } from '../launcher/paths';
import { succeeds } from '../launcher/processes';
import { SetupError } from '../launcher/setup-error';

interface JsonReply<Result> {
  status: 'success' | 'error';
  result: Result;
  error?: string;
}

/** The Firebase CLI, at work on one project. */
export class FirebaseCli {
  constructor(
    private readonly script: string,
    readonly projectId: string,
  ) {}

  /** A command for a person to type. */
  line(words: string): string {
    return `npx firebase ${words} --project ${this.projectId}`;
  }

  /** What a command prints, which is kept off the terminal. */
  output(args: string[], input = ''): Promise<{ ok: boolean; text: string }> {
    return new Promise((resolve) => {
      const child = execFile(
        process.execPath,
        this.argv(args),
        { cwd: ROOT },
        (error, stdout, stderr) => resolve({ ok: !error, text: stdout || stderr }),
      );
      // A command that exits without reading its input reports why by itself.
      child.stdin?.on('error', () => undefined).end(input);
    });
  }

  async ask<Result>(args: string[], input?: string): Promise<Result> {
    const { text } = await this.output([...args, '--json'], input);
    let reply: Partial<JsonReply<Result>>;
    try {
      reply = JSON.parse(text) as JsonReply<Result>;
    } catch {
      reply = { error: text.trim() };
    }
    if (reply.status === 'success') return reply.result as Result;
    throw new SetupError(`firebase ${args[0]}: ${stripVTControlCharacters(reply.error ?? '')}`);
  }

  /** On this terminal, where it can show progress and ask questions. */
  run(args: string[]): Promise<boolean> {
    return succeeds(process.execPath, this.argv(args));
  }

  private argv(args: string[]): string[] {
    return [this.script, ...args, '--project', this.projectId];
  }
}
