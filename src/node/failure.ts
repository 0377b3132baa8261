/** Something the user can put right. It is printed as it stands, without a stack trace. */
export class Failure extends Error {}

/** Node's name for an error, such as `ENOENT`, or the empty string. */
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}
