/** Unlike `crypto.randomUUID`, this also exists on plain HTTP. */
export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}
