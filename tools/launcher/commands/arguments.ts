import { resolve } from 'node:path';
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { SetupError } from '../setup-error';

/** Like `parseArgs`, but answers `--help` and mistakes with the command's usage text. */
export function readArguments<Config extends ParseArgsConfig>(
  usage: string,
  config: Config,
): ReturnType<typeof parseArgs<Config>> {
  if (config.args?.includes('--help')) {
    console.log(usage);
    process.exit();
  }
  try {
    return parseArgs(config);
  } catch (error) {
    // A stray word is not repeated: it may be a password.
    const { code, message } = error as NodeJS.ErrnoException;
    const isStray = code === 'ERR_PARSE_ARGS_UNEXPECTED_POSITIONAL';
    throw new SetupError(`${isStray ? 'Unexpected argument.' : message}\n\n${usage}`);
  }
}

/** npm runs scripts in the project's root, wherever the person typed them. */
export function typedPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? '', path);
}
