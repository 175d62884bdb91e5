import { parseJson } from './body';
import { HttpError, jsonReply } from './reply';
import type { Route } from './server';

type Command = (...args: never[]) => unknown;
type Commands<T> = Record<keyof T, Command>;
type RemoteCommand<C extends Command> = (...args: Parameters<C>) => Promise<Awaited<ReturnType<C>>>;

/** The same commands, as another process calls them. */
export type Remote<T extends Commands<T>> = { [Name in keyof T]: RemoteCommand<T[Name]> };

/** Serves each command at `POST /control/<name>`, with its arguments as a JSON array. */
export function commandRoutes<T extends Commands<T>>(commands: T): Route[] {
  return Object.entries<Command>(commands).map(([name, command]) => ({
    method: 'POST',
    path: `/control/${name}`,
    async handle({ headers, body }) {
      const args = parseJson(body);
      // A page on another site cannot send this content type unasked.
      if (headers['content-type'] !== 'application/json' || !Array.isArray(args)) {
        throw new HttpError(400, 'bad_request', 'Send the arguments as an application/json array');
      }
      // JSON turned each omitted argument into null.
      const result = await command(...(args.map((arg: unknown) => arg ?? undefined) as never[]));
      return jsonReply({ result });
    },
  }));
}

export function commandCaller<T extends Commands<T>>(
  url: string,
): <Name extends keyof T & string>(name: Name) => RemoteCommand<T[Name]> {
  return <Name extends keyof T & string>(name: Name): RemoteCommand<T[Name]> =>
    async (...args): Promise<Awaited<ReturnType<T[Name]>>> => {
      const response = await fetch(`${url}/control/${name}`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(args),
      });
      const reply = (await response.json()) as { result: ReturnType<T[Name]>; message?: string };
      if (!response.ok) throw new Error(`${name} was refused: ${reply.message}`);
      return reply.result as Awaited<ReturnType<T[Name]>>;
    };
}
